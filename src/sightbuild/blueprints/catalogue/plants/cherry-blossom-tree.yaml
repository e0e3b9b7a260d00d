name: cherry blossom tree
also: [cherry blossom, sakura, cherry tree, blossom tree]
colors: {blossom: [bright pink, white], buds: [dark pink, bright pink], petals: white, trunk: dark brown, grass: bright green}
numbers: {trunk: [7.2, 6, 8.4]}
parts:
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
  - {name: trunk, color: trunk, parts: [{box: [2, 2, [0.8, 2]], taper: 0.5}, {box: [1, 1, [0.8, trunk + 4]]}]}
  - {name: branches, color: trunk, prism: [[0, trunk - 4], [6, trunk], [6, trunk + 1.2], [4, trunk + 1.2], [0, trunk - 2]], y: 1, mirror: x}
  - {name: blossom, parts: [{ball: [[2, 9], 3, [trunk + 0.4, trunk + 4.4]], mirror: x}, {ball: [5, 4, [trunk + 2.8, trunk + 7.6]]}]}
  - {name: buds, paint: buds, only: blossom, spots: {every: 4, size: 1.4}}
  - {name: petals, color: petals, dot: [2.5, -2.5, 0.8], from: top, copies: [[-5, 1, 0], [-2, -1, 0], [0, 5, 0]]}
