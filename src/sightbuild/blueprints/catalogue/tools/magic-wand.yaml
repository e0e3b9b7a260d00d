name: magic wand
also: [wand]
colors: {stick: [black, bright pink], star: yellow, tip: white, stand: dark purple}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: stick, box: [1, 1, [0.8, 13.2]]}
  - {name: tip, paint: tip, only: stick, box: [1, 1, [0.8, 3.2]]}
  - {name: star, color: star, prism: [[0, 12.4], [3.4, 10.4], [2.6, 14], [5, 16.4], [1.6, 16.8], [0, 20.4], [-1.6, 16.8], [-5, 16.4], [-2.6, 14], [-3.4, 10.4]], y: 1}
