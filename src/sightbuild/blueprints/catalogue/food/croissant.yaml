name: croissant
colors: {pastry: [bright light orange, medium nougat], folds: dark orange, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [8, 7, [0, 0.8]]}
  - {name: pastry, limb: [[0, 2, 2, 3], [4, 1, 1.6, 2.2], [6, -3, 1, 1]], mirror: x}
  - {name: folds, paint: folds, only: pastry, box: [[2, 3], 8, [0, 6]], copies: [[3, 0, 0]], mirror: x}
