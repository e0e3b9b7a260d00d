name: arrow
colors: {head: [red, green, blue], shaft: [yellow, white], stand: dark bluish grey}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: shaft, color: shaft, box: [2, 1, [0.8, 9.2]]}
  - {name: head, roof: [6, 1, [9.2, 16.4]], ridge: y}
