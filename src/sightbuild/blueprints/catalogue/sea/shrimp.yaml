name: shrimp
also: [prawn]
colors: {shell: [orange, bright pink], stripes: white, legs: red, eyes: black, stand: medium azure}
parts:
  - {name: stand, color: stand, box: [4, 9, [0, 0.8]]}
  - {name: body, prism: [[-9, 6], [-4, 9.6], [2, 9.6], [6, 7.2], [7, 3.6], [5, 0.8], [3, 0.8], [4, 4], [1, 5.2], [-6, 4.4]], x: 2}
  - {name: stripes, paint: stripes, only: body, box: [2, [-1, 8], [0, 10]], stripes: {axis: y, every: 3, width: 1}}
  - {name: tail, color: legs, prism: [[0, 5], [2, 5], [4, 0], [0, 1]], z: [0.8, 2], mirror: x}
  - {name: legs, color: legs, box: [[1, 2], [-6, -5], [0.8, 5.6]], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: antennae, color: legs, prism: [[-7, 6.8], [-7, 12], [-1, 12], [-1, 11.2], [-6, 11.2], [-6, 6.8]], x: [1, 2], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -5, 7], from: right, mirror: x}
