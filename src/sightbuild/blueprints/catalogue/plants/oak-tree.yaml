name: oak tree
also: [tree, oak]
colors: {leaves: [green, orange, bright green, dark green], highlights: [bright green, yellow, lime, green], trunk: reddish brown, grass: lime, apples: red, flowers: bright pink}
numbers: {trunk: [6, 4.8, 8.4], spread: [5, 4, 6]}
features: {apples: sometimes, leaves: on, flowers: off}
places: {top: [0, 0, trunk + 9.6, 4]}
parts:
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
  - {name: roots, color: trunk, box: [3, 3, [0.8, 2]], taper: 0.6}
  - {name: trunk, color: trunk, cylinder: [2, 2, [0.8, trunk + 3]]}
  - {name: branches, color: trunk, prism: [[0, trunk - 3.6], [spread + 1, trunk + 0.4], [spread, trunk + 2], [0, trunk - 0.8]], y: 1, mirror: x}
  - {name: leaves, if: leaves, ball: [[spread - 3, spread + 3], 3, [trunk + 0.4, trunk + 5.6]], mirror: x}
  - {name: leaves, if: leaves, ball: [4, 6, [trunk + 0.8, trunk + 6.8]]}
  - {name: crown, if: leaves, color: highlights, ball: [5, 4, [trunk + 4, trunk + 9.6]]}
  - {name: flowers, if: flowers, paint: flowers, only: [leaves, crown], spots: {every: 3, size: 1.8}}
  - {name: apples, if: apples, color: apples, mirror: xy, parts: [{box: [[1, 2], [5, 6], [trunk + 3.2, trunk + 4.8]]}, {box: [[spread, spread + 1], [2, 3], [trunk + 3.2, trunk + 5.2]]}, {box: [[2, 3], [2, 3], [trunk + 7.2, trunk + 8.8]]}]}
