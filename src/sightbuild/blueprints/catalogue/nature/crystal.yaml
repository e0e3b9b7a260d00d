name: crystal
colors: {crystals: [medium lavender, medium azure, bright pink], tips: white, rock: dark bluish grey}
parts:
  - {name: rock, color: rock, box: [6, 4, [0, 2]], taper: 0.9}
  - {name: crystals, box: [2, [-1, 3], [1.6, 10.8]]}
  - {name: crystals, box: [[3, 5], 1, [1.6, 6]], copies: [[-8, 0, 0], [-5, -2, -1.6]]}
  - {name: tips, box: [2, [-1, 3], [10.8, 15.6]], taper: 0.1}
  - {name: tips, color: tips, box: [[3, 5], 1, [6, 8.4]], taper: 0.3, copies: [[-8, 0, 0], [-5, -2, -1.6]]}
