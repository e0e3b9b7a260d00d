name: basketball
colors: {ball: orange, lines: black, floor: tan}
places: {grip: [0, 0, 6]}
odd: xy
parts:
  - {name: floor, color: floor, cylinder: [3.5, 3.5, [0, 0.8]]}
  - {name: ball, ball: [5.5, 5.5, [0.2, 11.4]]}
  - {name: lines, paint: lines, only: ball, box: [0.5, 6, [0, 12]], ring: {count: 4}}
  - {name: seam, paint: lines, only: ball, box: [6, 6, [5.6, 6.4]]}
