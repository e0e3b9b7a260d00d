name: catapult
colors: {frame: reddish brown, arm: medium nougat, wheels: black, stone: light bluish grey}
features: {stone: usually}
parts:
  - {name: rails, box: [[2, 4], 7, [1.2, 2.4]], mirror: x}
  - {name: beams, box: [4, [5, 7], [1.2, 2.4]], mirror: y, copies: [[0, -8, 0]]}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [3, 6], [0, 2.8]], axis: x, mirror: xy}
  - {name: posts, prism: [[-6, 2.4], [-1, 2.4], [-1, 8.4], [-3, 8.4]], x: [3, 4], mirror: x}
  - {name: bar, box: [4, [-3, -1], [8.4, 9.6]]}
  - {name: arm, color: arm, prism: [[-3, 2.4], [0, 2.4], [7, 8.4], [7, 9.6], [5, 9.6]], x: 1}
  - {name: bowl, color: arm, box: [2, [5, 9], [8.8, 10]]}
  - {name: stone, if: stone, color: stone, ball: [2, [5, 9], [9.6, 13.2]]}
