name: football goal
also: [goal, soccer goal, goalpost, football net, soccer net]
colors: {posts: [white, yellow, red], net: light bluish grey, grass: green, line: white, ball: orange}
features: {ball: usually}
parts:
  - {name: grass, color: grass, box: [8, [-6, 3], [0, 0.8]]}
  - {name: line, paint: line, box: [8, [-1, 0], [0.4, 0.8]]}
  - {name: posts, box: [[7, 8], [-1, 0], [0.8, 8]], mirror: x}
  - {name: net, color: net, box: [[1, 2], [2, 3], [0.8, 8]], row: {count: 3, step: [3, 0, 0]}, mirror: x}
  - {name: cords, color: net, box: [8, [2, 3], [2.8, 3.2]], row: {count: 3, step: [0, 0, 2.4]}}
  - {name: sides, color: net, box: [[7, 8], [-1, 3], [8, 8.4]], mirror: x}
  - {name: crossbar, box: [8, [-1, 0], [8, 9.2]]}
  - {name: ball, if: ball, color: ball, box: [[1, 3], [-5, -3], [0.8, 2.8]]}
