name: raindrop
also: [water drop, drop of water]
colors: {water: medium azure, shine: white, puddle: blue}
parts:
  - {name: puddle, color: puddle, cylinder: [6, 6, [0, 0.8]]}
  - {name: drop, turned: [[2.5, 0.8], [4.6, 3.2], [4.6, 6], [2.4, 10], [0.6, 14]]}
  - {name: shine, color: shine, dot: [-1.5, -4, 5.6], from: front, size: [1, 2]}
