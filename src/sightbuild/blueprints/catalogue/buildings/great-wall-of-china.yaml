name: Great Wall of China
also: [Great Wall]
colors: {wall: dark tan, hills: green, roofs: dark red, path: tan}
parts:
  - {name: hills, color: hills, prism: [[-14, 0], [14, 0], [14, 2.4], [8, 4.8], [0, 0.8], [-8, 2.4], [-14, 0.8]], y: 4}
  - {name: wall, prism: [[-14, 0.8], [14, 0.8], [14, 6], [8, 8.4], [0, 4.4], [-8, 6], [-14, 4.4]], y: 2}
  - {name: towers, box: [[6, 11], 3, [2, 11.2]], copies: [[-17, 0, -2]]}
  - {name: roofs, color: roofs, box: [[5, 12], 4, [11.2, 13.2]], taper: 0.4, copies: [[-17, 0, -2]]}
  - {name: battlements, box: [[-5, -4], [1, 2], [4, 6.8]], copies: [[2, 0, -0.4], [4, 0, -0.8], [6, 0, -0.4], [8, 0, 0.8]], mirror: y}
  - {name: windows, color: black, dot: [8.5, -3, 9], from: front, size: [1, 1.6], copies: [[-17, 0, -2]]}
