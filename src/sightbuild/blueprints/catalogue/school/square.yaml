name: square
colors: {shape: [blue, red, yellow]}
parts:
  - {name: shape, box: [6, 1, [0, 12]]}
