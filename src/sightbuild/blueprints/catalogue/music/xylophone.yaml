name: xylophone
also: [glockenspiel]
colors: {frame: medium nougat, bars: red, pins: light bluish grey}
numbers: {bars: 6}
parts:
  - {name: frame, box: [9, [2, 3], [0, 2.4]], mirror: y}
  - {name: bars, color: [bars, orange, yellow, green, blue, dark purple], box: [[-9, -7], 6 - whole(i / 2), [2.4, 3.2]], row: {count: bars, to: [15, 0, 0]}}
  - {name: pins, color: pins, box: [[-9, -8], [2, 3], [3.2, 3.6]], row: {count: bars, to: [15, 0, 0]}, mirror: y}
