name: stool
also: [bar stool]
colors: {seat: [red, blue, black], legs: [medium nougat, white, light bluish grey], rungs: reddish brown}
numbers: {legs: [8.4, 6, 10.8]}
places: {seat: [0, 0, legs + 2, 6], top: [0, 0, legs + 2, 6]}
parts:
  - {name: legs, color: legs, box: [[2, 3], [2, 3], [0, legs]], mirror: xy}
  - {name: rungs, color: rungs, box: [3, [2, 3], [2.4, 3.2]], mirror: y}
  - {name: rungs, color: rungs, box: [[2, 3], 3, [3.6, 4.4]], mirror: x}
  - {name: board, color: legs, cylinder: [4, 4, [legs, legs + 0.8]]}
  - {name: seat, cylinder: [4, 4, [legs + 0.8, legs + 2]]}
