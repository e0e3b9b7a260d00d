name: seal
also: [sea lion, seal pup]
near: [elephant seal]
colors: {skin: [light bluish grey, white, dark tan], flippers: [dark bluish grey, light bluish grey, reddish brown], snout: white, nose: black, eyes: black, ball: red, stripe: yellow}
features: {ball: sometimes}
places: {head: [0, -4, 10.8, 4], back: [0, 2, 5, 4]}
parts:
  - {name: body, limb: [[0, -4, 7, 2], [0, -3, 2.8, 3.4], [0, 2, 1.6, 2.8], [0, 8, 0.8, 1.2]]}
  - {name: flippers, color: flippers, prism: [[2, -5], [6, -6], [8, -4], [6, -2], [2, -1]], z: [0, 1.2], mirror: x}
  - {name: tail, color: flippers, prism: [[0, 7], [2, 7], [4, 11], [1, 11], [0, 9]], z: [0, 1.2], mirror: x}
  - {name: head, box: [2, [-7, -2], [6.4, 10.8]], round: 1}
  - {name: snout, color: snout, box: [1, [-9, -6], [7.2, 8.8]]}
  - {name: nose, color: nose, box: [1, [-9, -8], [8.4, 9.2]]}
  - {name: ball, if: ball, color: ball, ball: [2, [-7, -3], [10.4, 14.4]]}
  - {name: stripe, if: ball, paint: stripe, only: ball, box: [3, 9, [12, 12.8]]}
  - {name: eyes, color: eyes, dot: [1.5, -7, 9.6], from: front, mirror: x}
