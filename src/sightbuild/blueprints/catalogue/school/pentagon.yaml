name: pentagon
colors: {shape: [dark purple, red, blue]}
parts:
  - {name: shape, prism: [[-5, 0], [5, 0], [8, 9.6], [0, 14.4], [-8, 9.6]], y: 1}
