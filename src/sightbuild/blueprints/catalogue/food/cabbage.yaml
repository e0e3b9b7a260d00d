name: cabbage
near: [lettuce, cauliflower]
colors: {heart: [lime, medium lavender], leaves: [green, dark purple]}
parts:
  - {name: heart, ball: [5, 5, [-0.4, 9.6]]}
  - {name: leaves, color: leaves, prism: [[-3, 0], [3, 0], [5, 3.6], [3, 6.8], [-3, 6.8], [-5, 3.6]], y: [-6, -3], ring: {count: 4}}
