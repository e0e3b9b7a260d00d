name: maze
also: [labyrinth, hedge maze]
colors: {hedges: [green, light bluish grey], ground: tan, prize: red}
parts:
  - {name: ground, color: ground, box: [10, 10, [0, 0.8]]}
  - {name: hedges, parts: [{box: [10, 10, [0.8, 2.4]]}, {cut: yes, box: [9, 9, [0.8, 3]]}, {box: [7, 7, [0.8, 2.4]]}, {cut: yes, box: [6, 6, [0.8, 3]]}, {box: [4, 4, [0.8, 2.4]]}, {cut: yes, box: [3, 3, [0.8, 3]]}]}
  - {name: gaps, cut: yes, box: [1, [-10, -9], [0.8, 3]], copies: [[3, 16, 0], [-1, 6, 0]]}
  - {name: dead ends, box: [[7, 9], [-3, -2], [0.8, 2.4]], copies: [[-13, 4, 0]]}
  - {name: prize, color: prize, box: [1, 1, [0.8, 3.2]]}
