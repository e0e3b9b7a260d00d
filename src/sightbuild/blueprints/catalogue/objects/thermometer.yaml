name: thermometer
colors: {liquid: red, board: white, marks: black}
parts:
  - {name: foot, color: board, box: [4, 3, [0, 0.8]]}
  - {name: board, color: board, box: [4, [0, 2], [0.8, 20.4]]}
  - {name: bulb, box: [2, [-1, 1], [0.8, 4.4]]}
  - {name: liquid, box: [1, [-1, 1], [4.4, 14.4]]}
  - {name: marks, color: marks, dot: [3, 0, 6.2], from: front, size: [2, 0.4], row: {count: 6, step: [0, 0, 2.4]}}
