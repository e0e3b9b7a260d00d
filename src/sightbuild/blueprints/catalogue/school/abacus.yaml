name: abacus
colors: {frame: [medium nougat, white], rods: light bluish grey}
parts:
  - {name: feet, box: [[6, 8], 3, [0, 1.2]], mirror: x}
  - {name: posts, box: [[6, 8], 1, [1.2, 13.2]], mirror: x}
  - {name: bar, box: [8, 1, [13.2, 14]]}
  - {name: rods, color: rods, box: [7, [0, 1], [2.8, 3.6]], row: {count: 4, step: [0, 0, 2.8]}}
  - {name: beads, color: [red, yellow, green, blue], box: [[-5, -4], 1, [2.4, 4]], row: [{count: 4, step: [1, 0, 2.8]}, {count: 4, step: [2, 0, 0]}]}
