name: heart
also: [love heart, valentine]
colors: {heart: [red, bright pink, dark purple], shine: [bright pink, white, medium lavender], stand: white}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: heart, prism: [[0, 0.8], [1, 0.8], [8, 9.2], [8, 12.8], [6, 15.2], [3, 15.2], [1, 12.8], [0, 12.8]], y: 2, mirror: x}
  - {name: shine, color: shine, dot: [-5, -2, 12.2], from: front, size: [2, 1.2]}
