name: oil pump jack
also: [pumpjack, oil pump, oil well]
colors: {beam: black, head: orange, frame: dark bluish grey, ground: tan}
parts:
  - {name: ground, color: ground, box: [4, [-12, 11], [0, 0.8]]}
  - {name: legs, color: frame, prism: [[-5, 0.8], [-3, 0.8], [0, 9], [3, 0.8], [5, 0.8], [1, 12], [-1, 12]], x: 1}
  - {name: brace, color: frame, box: [1, 3, [4, 4.8]]}
  - {name: beam, color: beam, box: [1, [-8, 9], [12, 13.6]]}
  - {name: head, color: head, prism: [[-7, 15.6], [-9, 16], [-10.5, 14], [-11, 11], [-10.5, 8], [-9, 8], [-7, 12]], x: 1}
  - {name: rod, color: light bluish grey, box: [[0, 1], [-11, -10], [0.8, 10]]}
  - {name: well, color: red, box: [1, [-12, -9], [0.8, 2.8]]}
  - {name: gearbox, color: frame, box: [1, [6, 10], [0.8, 4]]}
  - {name: weight, color: head, cylinder: [[1, 3], [5, 11], [0.6, 6.4]], axis: x, mirror: x}
  - {name: link, color: light bluish grey, box: [1, [8, 9], [4, 12]]}
