name: treadmill
also: [running machine]
colors: {frame: light bluish grey, belt: black, console: dark bluish grey}
parts:
  - {name: deck, color: frame, box: [5, [-10, 9], [0, 1.6]]}
  - {name: belt, color: belt, box: [4, [-10, 6], [0.4, 2]]}
  - {name: motor, color: red, box: [5, [6, 9], [1.6, 2.8]]}
  - {name: posts, color: frame, box: [[4, 5], [6, 8], [2.8, 12]], mirror: x}
  - {name: rails, color: belt, box: [[4, 5], [0, 7], [9.2, 10]], mirror: x}
  - {name: console, color: console, box: [5, [6, 8], [10.8, 14.8]]}
  - {name: screen, paint: medium azure, box: [3, [6, 7], [12.4, 14.4]]}
  - {name: buttons, color: [red, lime], dot: [-1.5, 6, 11.6], from: front, copies: [[3, 0, 0]]}
