name: chocolate bar
near: [chocolate]
colors: {wrapper: [red, dark purple, blue], chocolate: reddish brown, foil: light bluish grey, label: yellow}
parts:
  - {name: chocolate, color: chocolate, box: [4, 9, [0, 1.2]]}
  - {name: squares, color: chocolate, box: [[-4, -2], [-9, -7], [1.2, 2]], row: [{count: 3, step: [3, 0, 0]}, {count: 3, step: [0, 3, 0]}]}
  - {name: foil, color: foil, box: [4, [-1, 1], [0, 2.4]]}
  - {name: wrapper, box: [4, [1, 9], [0, 2.4]]}
  - {name: label, paint: label, box: [3, [4, 6], [2, 2.4]]}
