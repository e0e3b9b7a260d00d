name: dinosaur skeleton
also: [t rex skeleton, dinosaur bones, dinosaur fossil]
colors: {bones: [white, tan], stand: dark bluish grey}
parts:
  - {name: stand, color: stand, box: [4, [-7, 8], [0, 0.8]]}
  - {name: legs, prism: [[0, 0.8], [2, 0.8], [2, 4], [1, 6], [3, 9.6], [0, 9.6], [-1, 6], [0, 4]], x: [2, 3], mirror: x}
  - {name: feet, box: [[2, 3], [-3, 2], [0.8, 1.6]], mirror: x}
  - {name: hips, box: [3, [0, 3], [8.8, 10.4]]}
  - {name: spine, prism: [[-8, 13.2], [-6, 9.6], [2, 9.2], [12, 6.8], [12, 7.6], [2, 10.8], [-5, 11.2], [-6, 14]], x: 1}
  - {name: ribs, box: [2, [-6, -5], [7.2, 10.4]], row: {count: 3, step: [0, 2, 0]}}
  - {name: skull, box: [2, [-12, -6], [13.6, 16.4]]}
  - {name: jaw, box: [2, [-11, -6], [11.6, 12.4]]}
  - {name: teeth, box: [[1, 2], [-11, -10], [12.4, 13.6]], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: sockets, color: black, dot: [2, -8, 15.2], from: right, size: [2, 1.2], mirror: x}
