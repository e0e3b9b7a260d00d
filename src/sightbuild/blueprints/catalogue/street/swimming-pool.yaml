name: swimming pool
also: [pool]
colors: {water: [medium azure, dark azure], tiles: white, deck: tan, diving board: [red, yellow], ladder: light bluish grey, float: orange}
features: {diving board: on, float: usually}
places: {top: [0, 0, 1.2, 8]}
parts:
  - {name: deck, color: deck, box: [10, 7, [0, 1.2]]}
  - {name: edge, color: tiles, box: [[-8, 9], 6, [1.2, 2]]}
  - {name: basin, cut: yes, box: [[-7, 8], 5, [1.2, 2]]}
  - {name: water, box: [[-7, 8], 5, [0.8, 1.6]]}
  - {name: lanes, paint: blue, box: [[-6, 7], [2, 3], [1.2, 1.6]], mirror: y}
  - {name: tower, if: diving board, color: tiles, box: [[-10, -7], 1, [1.2, 4]]}
  - {name: diving board, if: diving board, color: diving board, box: [[-10, -3], 1, [4, 4.8]]}
  - {name: ladder, color: ladder, prism: [[4, 1.6], [5, 1.6], [5, 3.6], [6, 3.6], [6, 1.2], [7, 1.2], [7, 4.4], [4, 4.4]], x: [3, 4], copies: [[3, 0, 0]]}
  - {name: float, if: float, color: float, cylinder: [[1, 5], [-2, 2], [1.6, 2.4]], hole: 0.5}
