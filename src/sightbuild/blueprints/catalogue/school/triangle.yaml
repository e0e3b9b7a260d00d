name: triangle
colors: {shape: [red, blue, yellow]}
parts:
  - {name: shape, prism: [[-10, 0], [10, 0], [0, 12]], y: 1}
