name: forest
also: [wood, woods, woodland]
near: [jungle, rainforest]
colors: {leaves: [dark green, green], grass: bright green}
parts:
  - {name: grass, color: grass, box: [12, 9, [0, 0.8]]}
  - {name: trunks, color: reddish brown, box: [[-9, -7], [3, 5], [0.8, 4.8]], copies: [[9, 1, 0], [16, -5, 0], [3, -8, 0]]}
  - {name: pines, box: [[-12, -4], [0, 8], [3.6, 16.8]], taper: 0.1, copies: [[16, -5, 0]]}
  - {name: trees, color: green, ball: [[-3, 5], [1, 9], [3.6, 13.2]]}
  - {name: small tree, color: lime, ball: [[-8, -2], [-7, -1], [3.6, 9.6]]}
  - {name: toadstools, color: red, box: [[1, 2], [-7, -6], [0.8, 1.6]], copies: [[2, 1, 0]]}
