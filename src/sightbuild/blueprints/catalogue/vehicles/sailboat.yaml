name: sailboat
also: [sailing boat, sail boat]
near: [yacht, dinghy]
like: hull body
colors: {hull: [blue, red, reddish brown], keel: white, sails: white, jib: [red, yellow, white], stripe: jib, mast: reddish brown, flag: yellow}
numbers: {length: 18, mast: [14.4, 12, 16.8], top: height + 1.2 + mast}
features: {stripe: usually}
parts:
  - {name: mast, color: mast, box: [1, [-1, 0], [height, top + 2.4]]}
  - {name: boom, color: mast, box: [1, [-8, 8], [height + 1.2, height + 1.6]]}
  - {name: sails, color: sails, prism: [[0, height + 1.6], [8, height + 1.6], [1, top], [0, top]], x: 1}
  - {name: jib sail, color: jib, prism: [[-1, height + 1.6], [-8, height + 1.6], [-2, top - 2.4], [-1, top - 2.4]], x: 1}
  - {name: stripe, if: stripe, paint: stripe, only: sails, box: [1, 9, [height + 6, height + 7.2]]}
  - {name: flag, color: flag, box: [1, [-1, 2], [top + 1.2, top + 2.4]]}
