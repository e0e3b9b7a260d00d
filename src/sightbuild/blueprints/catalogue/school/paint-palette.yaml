name: paint palette
also: [palette]
colors: {board: tan}
parts:
  - {name: board, cylinder: [10, 7, [0, 0.8]]}
  - {name: hole, cut: yes, box: [[4, 7], [-3, -1], [0, 0.8]]}
  - {name: paints, color: [red, yellow, green, blue, dark purple], box: [[-8, -5], [-2, 1], [0.8, 1.6]], copies: [[3, 4, 0], [7, 5, 0], [11, 3, 0], [4, -3, 0]]}
