name: toy brick
also: [building brick, building block]
colors: {brick: [red, blue, yellow]}
parts:
  - {name: brick, box: [8, 4, [0, 4.8]]}
  - {name: studs, box: [[-7, -5], [1, 3], [4.8, 6]], row: {count: 4, step: [4, 0, 0]}, mirror: y}
