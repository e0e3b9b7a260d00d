name: oak tree
also: [tree, oak]
colors: {leaves: [green, orange, bright green, bright pink], highlights: [bright green, yellow, lime, white], trunk: reddish brown, grass: lime, apples: red}
numbers: {trunk: [6, 4.8, 8.4], spread: [3, 2, 4]}
features: {apples: sometimes}
parts:
  - {name: grass, color: grass, cylinder: [4, 4, [0, 0.8]]}
  - {name: roots, color: trunk, box: [2, 2, [0.8, 2]], taper: 0.5}
  - {name: trunk, color: trunk, box: [1, 1, [0.8, trunk + 3]]}
  - {name: branches, color: trunk, limb: [[0, 0, trunk - 2, 1], [spread, 0, trunk + 1, 1]], mirror: x}
  - {name: leaves, ball: [[spread - 3, spread + 3], 3, [trunk, trunk + 5.6]], mirror: x}
  - {name: leaves, ball: [4, 5, [trunk + 0.8, trunk + 7.2]]}
  - {name: crown, color: highlights, ball: [4, 3, [trunk + 4, trunk + 9.6]]}
  - {name: apples, if: apples, paint: apples, only: [leaves, crown], spots: {every: 4, size: 1}}
