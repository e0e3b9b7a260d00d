name: rectangle
also: [oblong]
colors: {shape: [green, red, yellow]}
parts:
  - {name: shape, box: [8, 1, [0, 8.4]]}
