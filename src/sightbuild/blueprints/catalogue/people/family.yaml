name: family
also: [family of four, family of 4]
near: [family of three, family of five, family of 3, family of 5]
colors: {grass: green}
features: {son: on, daughter: on}
parts:
  - {name: grass, color: grass, box: [14, [-9, 5], [0, 0.8]]}
  - {name: dad, use: person, at: [-6, 1, 0.8]}
  - {name: mum, use: woman, at: [5, 1, 0.8]}
  - {name: son, if: son, use: person, color: yellow, scale: 0.67, at: [-10, -6, 0.8]}
  - {name: daughter, if: daughter, use: woman, color: medium azure, scale: 0.67, at: [10, -6, 0.8]}
