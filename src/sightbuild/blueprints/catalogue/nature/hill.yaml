name: hill
colors: {grass: [green, white], flowers: yellow}
places: {top: [0, 0, 6, 10]}
parts:
  - {name: grass, turned: [[11, 0], [10, 1.2], [7, 4], [4, 6], [0, 6]]}
  - {name: flowers, color: flowers, dot: [3.5, -6.5, 4], from: top, copies: [[-7, -1, -1], [4, 6, 0]]}
