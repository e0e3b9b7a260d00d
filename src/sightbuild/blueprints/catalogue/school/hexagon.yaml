name: hexagon
colors: {shape: [orange, red, blue]}
parts:
  - {name: shape, prism: [[-4, 0], [4, 0], [9, 6], [9, 7.2], [4, 13.2], [-4, 13.2], [-9, 7.2], [-9, 6]], y: 1}
