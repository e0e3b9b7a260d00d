name: poppy
like: daffodil
colors: {petals: red, middle: black}
drop: [trumpet]
parts:
  - {name: petals, cylinder: [[-1, 5], 1, [9.6, 15.2]], axis: y, copies: [[0, 0, 3.6]], mirror: x}
  - {name: middle, color: middle, cylinder: [2, [-2, 0], [12.4, 16]], axis: y}
