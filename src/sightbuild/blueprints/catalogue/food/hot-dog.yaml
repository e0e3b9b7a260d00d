name: hot dog
also: [hotdog, frankfurter]
colors: {bun: [tan, medium nougat], sausage: dark red, mustard: yellow}
features: {mustard: usually}
parts:
  - {name: bun, box: [[0, 4], 8, [0, 4.4]], round: 1.4, mirror: x}
  - {name: hinge, box: [2, 7, [0, 2.4]]}
  - {name: sausage, color: sausage, box: [2, 11, [2, 5.6]], round: 1.2}
  - {name: mustard, if: mustard, color: mustard, box: [[-1, 0], [-8, -5], [5.6, 6]], copies: [[1, 2, 0]], row: {count: 4, step: [0, 4, 0]}}
