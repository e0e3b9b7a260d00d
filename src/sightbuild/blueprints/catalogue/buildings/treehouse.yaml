name: treehouse
also: [tree fort]
colors: {walls: [tan, yellow], roof: [red, blue], trunk: reddish brown, leaves: [green, orange], deck: medium nougat, windows: medium azure, grass: bright green}
features: {ladder: on}
parts:
  - {name: grass, color: grass, box: [5, [-6, 4], [0, 0.8]]}
  - {name: trunk, color: trunk, box: [2, [-1, 3], [0.8, 15.2]]}
  - {name: branches, color: trunk, prism: [[-2, 4.4], [2, 4.4], [5, 8], [-5, 8]], y: [0, 2]}
  - {name: leaves, color: leaves, prism: [[-4, 11.6], [4, 11.6], [7, 15.2], [7, 17.6], [5, 20], [2, 21.2], [-2, 21.2], [-5, 20], [-7, 17.6], [-7, 15.2]], y: [1, 4]}
  - {name: crown, color: leaves, box: [4, [-1, 5], [16.4, 20]], round: 1.2}
  - {name: deck, color: deck, box: [5, [-5, 3], [8, 8.8]]}
  - {name: walls, box: [3, [-3, 1], [8.8, 12.4]]}
  - {name: roof, color: roof, roof: [4, [-4, 1], [12.4, 16]]}
  - {name: door, paint: trunk, box: [[-2, 0], [-3, -2], [8.8, 11.2]]}
  - {name: windows, paint: windows, box: [[1, 3], [-3, -1], [10, 11.2]]}
  - {name: rails, color: deck, box: [[4, 5], [-5, 3], [8.8, 10]], mirror: x}
  - {name: ladder, if: ladder, color: deck, box: [[1, 2], [-5, -4], [0.8, 8]], mirror: x}
  - {name: rungs, if: ladder, color: deck, box: [2, [-5, -4], [2, 2.4]], row: {count: 3, step: [0, 0, 2]}}
