name: bench
also: [park bench, garden bench]
near: [pew]
colors: {wood: [medium nougat, green, red], frame: black, path: light bluish grey}
numbers: {length: [9, 7, 10]}
places: {seat: [0, -1, 5.2, 8], top: [0, -1, 5.2, 8]}
parts:
  - {name: path, color: path, box: [length, 4, [0, 0.8]]}
  - {name: legs, color: frame, box: [[length - 2, length - 1], [2, 3], [0.8, 4.4]], mirror: xy}
  - {name: frame, color: frame, box: [[length - 2, length - 1], 3, [3.6, 4.4]], mirror: x}
  - {name: seat, box: [length, [-3, 2], [4.4, 5.2]]}
  - {name: uprights, color: frame, box: [[length - 2, length - 1], [2, 3], [4.4, 10]], mirror: x}
  - {name: back, box: [length, [2, 3], [6.4, 7.6]], copies: [[0, 0, 2.4]]}
  - {name: arms, color: frame, prism: [[-3, 5.2], [-2, 5.2], [-2, 7.6], [3, 7.6], [3, 8], [-3, 8]], x: [length - 2, length - 1], mirror: x}
