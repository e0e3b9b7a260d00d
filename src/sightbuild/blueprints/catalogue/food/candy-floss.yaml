name: candy floss
also: [cotton candy]
colors: {floss: [bright pink, bright light blue], stick: white, stand: red}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: stick, color: stick, box: [1, 1, [0.8, 8.4]]}
  - {name: floss, ball: [5, 4, [6.4, 18]]}
