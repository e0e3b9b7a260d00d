name: the White House
colors: {walls: white, roof: light bluish grey, windows: dark blue, door: reddish brown, lawn: green, flag: red}
features: {flag: on}
parts:
  - {name: lawn, color: lawn, box: [12, [-7, 4], [0, 0.8]]}
  - {name: walls, box: [11, [-2, 4], [0.8, 8.8]]}
  - {name: roof, color: roof, box: [10, [-1, 3], [8.8, 9.6]]}
  - {name: windows, paint: windows, box: [[5, 6], [-2, 4], [2, 4]], row: [{count: 3, step: [2, 0, 0]}, {count: 2, step: [0, 0, 3.6]}], mirror: x}
  - {name: porch, paint: roof, box: [4, [-2, -1], [1.6, 7.6]]}
  - {name: door, paint: door, box: [1, [-2, -1], [1.6, 5.2]]}
  - {name: steps, box: [4, [-6, -2], [0.8, 1.6]]}
  - {name: columns, box: [[1, 2], [-5, -4], [1.6, 7.6]], copies: [[2, 0, 0]], mirror: x}
  - {name: beam, box: [4, [-5, -1], [7.6, 8.8]]}
  - {name: pediment, roof: [4, [-5, 0], [8.8, 11.2]]}
  - {name: pole, if: flag, color: roof, box: [[-1, 0], [1, 2], [9.6, 14.8]]}
  - {name: flag, if: flag, color: [flag, walls], box: [[-1, 3], [1, 2], [12.8, 13.2]], row: {count: 5, step: [0, 0, 0.4]}}
