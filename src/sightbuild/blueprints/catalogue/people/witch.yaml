name: witch
like: wizard
colors: {shirt: [black, dark purple], skin: [lime, tan], hair: orange, gem: yellow, stars: dark purple}
drop: [hair]
features: {beard: off, long hair: on}
parts:
  - {name: gem, if: staff, color: gem, box: [[3, 7], [-6, -2], [0, 3.6]], taper: 0.5}
  - {name: nose, color: skin, box: [1, [-4, -2], [shoulders + 2, shoulders + 2.8]]}
