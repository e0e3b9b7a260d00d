name: sandwich
colors: {bread: tan, crust: medium nougat, lettuce: bright green, tomato: red, cheese: yellow, ham: bright pink}
parts:
  - {name: crust, color: crust, box: [5, 5, [0, 1.2]], copies: [[0, 0, 4.4]]}
  - {name: bread, paint: bread, box: [4, 4, [5.2, 5.6]]}
  - {name: ham, color: ham, box: [5, 6, [1.2, 2]]}
  - {name: cheese, color: cheese, box: [6, 5, [2, 2.8]]}
  - {name: tomato, color: tomato, box: [5, 5, [2.8, 3.6]]}
  - {name: lettuce, color: lettuce, cylinder: [7, 7, [3.6, 4.4]]}
