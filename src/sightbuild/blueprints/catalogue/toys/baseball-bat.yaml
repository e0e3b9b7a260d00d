name: baseball bat
colors: {bat: [medium nougat, red], grip: black, stand: green}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [4, 4, [0, 0.8]]}
  - {name: bat, turned: [[2, 0.8], [2, 1.6], [1, 2], [1, 8], [2, 13], [2, 20], [1, 20.8]]}
  - {name: grip, paint: grip, only: bat, box: [2, 2, [2, 6.8]]}
