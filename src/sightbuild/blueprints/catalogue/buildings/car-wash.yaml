name: car wash
colors: {roof: [blue, red], walls: white, brushes: yellow, ground: dark bluish grey}
parts:
  - {name: ground, color: ground, box: [9, [-12, 8], [0, 0.8]]}
  - {name: walls, color: walls, box: [[8, 9], [0, 6], [0.8, 9.6]], mirror: x}
  - {name: roof, box: [9, [-2, 6], [9.6, 11.2]]}
  - {name: brushes, color: brushes, box: [[5, 8], [-2, 1], [0.8, 9.6]], mirror: x}
  - {name: stripes, paint: roof, only: brushes, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: bubbles, color: walls, ball: [[-6, -2], [0, 4], [10.4, 14]], copies: [[6, 0, 0]]}
  - {name: car, use: car, at: [0, -2, 0.8]}
