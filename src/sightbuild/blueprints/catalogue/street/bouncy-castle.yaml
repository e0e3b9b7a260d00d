name: bouncy castle
also: [bounce house]
colors: {bed: [red, blue], walls: yellow, towers: blue, tips: red}
places: {top: [0, -2, 2.4, 10], seat: [0, -2, 2.4, 10]}
parts:
  - {name: bed, box: [9, 8, [0, 2.4]], round: 0.8}
  - {name: walls, color: walls, box: [8, [6, 8], [2.4, 8.4]]}
  - {name: walls, color: walls, box: [[7, 9], 7, [2.4, 6]], mirror: x}
  - {name: towers, color: towers, box: [[6, 9], [5, 8], [2.4, 9.6]], mirror: xy}
  - {name: tips, color: tips, box: [[6, 9], [5, 8], [9.6, 13.2]], taper: 0.2, mirror: xy}
