name: cauldron
colors: {pot: [black, dark bluish grey], potion: [lime, magenta], bubbles: [bright green, bright pink], fire: orange, logs: reddish brown}
places: {top: [0, 0, 8.4, 6]}
parts:
  - {name: logs, color: logs, box: [5, 2, [0, 0.8]]}
  - {name: kindling, color: logs, box: [2, 5, [0, 0.8]]}
  - {name: fire, color: fire, cylinder: [4, 4, [0.8, 2]]}
  - {name: pot, turned: [[0, 2], [4, 2], [6, 4.4], [6, 6.4], [5, 8], [6, 8.4], [6, 9.2], [4, 9.2], [4, 8.4], [0, 8.4]]}
  - {name: potion, color: potion, cylinder: [4, 4, [8, 8.8]]}
  - {name: bubbles, color: bubbles, box: [[-2, 0], [0, 2], [8.8, 10.4]], copies: [[3, -2, -0.4]]}
