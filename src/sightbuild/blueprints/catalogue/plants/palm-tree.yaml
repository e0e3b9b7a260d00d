name: palm tree
also: [palm, coconut tree, coconut palm]
colors: {leaves: [green, bright green], young leaves: [bright green, lime], trunk: reddish brown, rings: medium nougat, coconuts: dark brown, sand: tan}
features: {coconuts: usually}
numbers: {trunk: [13.2, 10.8, 15.6]}
parts:
  - {name: sand, color: sand, cylinder: [5, 5, [0, 1.2]], taper: 0.8}
  - {name: trunk, color: trunk, parts: [{box: [[-2, 0], 1, [0.8, 4.8]]}, {box: [1, 1, [4.8, trunk + 1]]}]}
  - {name: rings, paint: rings, only: trunk, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: coconuts, if: coconuts, color: coconuts, box: [[0, 2], [-2, 0], [trunk - 2, trunk]], copies: [[-2, 2, 0]]}
  - {name: leaves, prism: [[0, 0], [3, 1.2], [6, 0.4], [8, -2], [9, -2], [8, 0.4], [6, 2], [3, 2.4], [0, 1.6]], y: 1, at: [0, 0, trunk], ring: {count: 4}}
  - {name: young leaves, color: young leaves, limb: [[0, 0, trunk + 1.6, 1], [2.5, 2.5, trunk + 3.6, 1.1], [5, 5, trunk + 3.2, 0.8]], ring: {count: 4}}
