name: daisy
also: [flower]
near: [dandelion]
colors: {petals: [white, bright pink, medium lavender], middle: yellow, stem: green, leaves: bright green, grass: lime}
numbers: {stem: [15.2, 14, 17.2], petals: 8}
places: {grip: [0, 0, 4, 2]}
parts:
  - {name: grass, color: grass, cylinder: [4, 4, [0, 0.8]]}
  - {name: stem, color: stem, box: [1, [0, 2], [0.8, stem]]}
  - {name: leaves, color: leaves, prism: [[0, 1.6], [3, 2], [5, 3.2], [6, 5.2], [3, 4.8], [0, 2.8]], y: [0, 2], mirror: x}
  - {name: petals, prism: [[-0.8, 1], [-1, 3.4], [-1.5, 6.4], [-0.9, 8], [0.9, 8], [1.5, 6.4], [1, 3.4], [0.8, 1]], y: [-1, 1], at: [0, 0, stem], ring: {count: petals, axis: y, center: [0, 0, stem]}}
  - {name: middle, color: middle, cylinder: [3, [-2, 1], [stem - 2.8, stem + 2.8]], axis: y}
