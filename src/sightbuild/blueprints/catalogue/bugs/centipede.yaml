name: centipede
near: [millipede]
colors: {body: [dark orange, dark red, black], bands: [dark brown, black, red], legs: yellow, eyes: black, head: red}
numbers: {pairs: [8, 7, 9]}
parts:
  - {name: body, box: [2, [-8, 2 * pairs - 7], [0.8, 3.2]], round: 0.6}
  - {name: bands, paint: bands, only: body, stripes: {axis: y, every: 2, width: 1}}
  - {name: legs, color: legs, prism: [[1, 1.2], [4, 1.2], [4, 0], [5, 0], [5, 2], [1, 2]], y: [-7, -6], row: {count: pairs, step: [0, 2, 0]}, mirror: x}
  - {name: head, color: head, box: [2, [-11, -7], [0.8, 4]]}
  - {name: antennae, color: legs, box: [[1, 2], [-11, -10], [4, 6.4]], mirror: x}
  - {name: eyes, color: eyes, dot: [1.5, -11, 2.8], from: front, mirror: x}
