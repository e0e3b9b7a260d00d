name: typewriter
colors: {body: [dark turquoise, black], keys: white, roller: black, paper: white}
parts:
  - {name: body, prism: [[-6, 0], [5, 0], [5, 5.2], [0, 5.2], [-6, 1.2]], x: 7}
  - {name: keys, color: keys, box: [[-6, -5], [-5, -4], [1.2, 2.8]], row: [{count: 6, step: [2, 0, 0]}, {count: 3, step: [0, 2, 1.2]}]}
  - {name: roller, color: roller, box: [8, [2, 4], [5.2, 6.8]]}
  - {name: paper, color: paper, box: [4, [4, 5], [5.2, 12]]}
  - {name: lines, color: roller, dot: [0, 4, 9], from: front, size: [6, 0.4], copies: [[0, 0, 1.2]]}
