name: battleship
also: [warship, navy ship]
near: [destroyer]
like: hull body
colors: {hull: dark bluish grey, keel: dark red, deck: tan, tower: light bluish grey, guns: black}
numbers: {length: 28}
parts:
  - {name: tower, color: tower, box: [2, [-2, 5], [3.6, 7.2]]}
  - {name: bridge, color: tower, box: [2, [-2, 1], [7.2, 10.8]]}
  - {name: windows, color: guns, dot: [0, -2, 9.6], from: front, size: [4, 0.8]}
  - {name: funnel, color: guns, box: [1, [3, 5], [7.2, 10]]}
  - {name: mast, box: [1, [-1, 0], [10.8, 14.4]]}
  - {name: turrets, color: tower, box: [2, [-7, -4], [3.6, 6]], copies: [[0, 14, 0]]}
  - {name: guns, color: guns, box: [[1, 2], [-11, -6], [4.8, 5.6]], copies: [[0, 20, 0]], mirror: x}
