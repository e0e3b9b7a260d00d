name: viking ship
also: [longship, longboat, viking boat]
like: hull body
colors: {hull: reddish brown, sail: [red, blue], stripes: white, mast: dark brown, shields: yellow, eyes: white}
numbers: {length: 20}
parts:
  - {name: prow, box: [1, [-11, -9], [2.4, 9.6]]}
  - {name: head, box: [1, [-13, -9], [8.4, 10.8]]}
  - {name: stern, prism: [[7, 3.6], [10, 3.6], [12, 8.4], [10, 8.4]], x: 1}
  - {name: mast, color: mast, box: [1, [0, 1], [3.6, 16.8]]}
  - {name: sail, color: [sail, stripes], box: [[-5, -3], [-1, 0], [6, 14.4]], row: {count: 5, step: [2, 0, 0]}}
  - {name: yards, color: mast, box: [5, [-1, 1], [5.2, 6]], copies: [[0, 0, 9.2]]}
  - {name: shields, color: shields, dot: [4, -2, 2.4], from: right, size: [2, 1.6], row: {count: 4, step: [0, 3, 0]}, mirror: x}
  - {name: eyes, color: eyes, dot: [1, -11.5, 9.8], from: right, mirror: x}
