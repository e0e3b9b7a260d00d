name: circle
colors: {shape: [yellow, red, blue], stand: white}
parts:
  - {name: stand, color: stand, box: [4, 2, [0, 0.8]]}
  - {name: shape, cylinder: [7, 1, [0.4, 14.4]], axis: y}
