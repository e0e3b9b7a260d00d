name: basketball hoop
also: [basketball net, basketball goal, basketball stand]
colors: {board: white, pole: dark bluish grey, rim: [red, orange, blue], net: white, ball: orange, floor: [tan, dark azure, green]}
features: {ball: usually}
parts:
  - {name: floor, color: floor, box: [5, [-6, 4], [0, 0.8]]}
  - {name: pole, color: pole, box: [1, [1, 3], [0.8, 16]]}
  - {name: board, box: [6, [0, 2], [12.4, 20]]}
  - {name: target, picture: [rrrrrr, r....r, r....r, r....r, rrrrrr], key: {r: rim}, at: [0, 0, 16.4]}
  - {name: net, color: net, cylinder: [3, [-6, 0], [10, 13.2]], axis: -z, taper: 0.7, hole: 0.6}
  - {name: rim, color: rim, cylinder: [3, [-6, 0], [13.2, 14]], hole: 0.6}
  - {name: bracket, color: rim, box: [2, [-1, 1], [13.2, 14]]}
  - {name: ball, if: ball, color: ball, ball: [3, -3, 2.6, 2]}
