name: cherries
also: [cherry]
colors: {fruit: [red, dark red], stalks: green, leaf: bright green, shine: white}
parts:
  - {name: fruit, ball: [[0, 8], 4, [-0.4, 7.2]], mirror: x}
  - {name: bridge, box: [2, 1, [2.4, 4.8]]}
  - {name: stalks, color: stalks, prism: [[3, 6.8], [4.4, 6.8], [3.4, 12], [1, 16.8], [0, 16.8], [0, 15.6], [2, 12]], y: [0, 1], mirror: x}
  - {name: leaf, color: leaf, prism: [[0, 15.6], [4, 15.6], [7, 18], [3, 18.8], [0, 16.8]], y: 1}
  - {name: shine, color: shine, dot: [2.5, -4, 4.8], from: front, copies: [[-8, 0, 0]]}
