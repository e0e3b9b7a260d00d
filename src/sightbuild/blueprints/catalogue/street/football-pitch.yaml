name: football pitch
also: [soccer field, soccer pitch, football field]
colors: {grass: green, lines: white, goals: white}
places: {top: [0, 0, 0.8, 12]}
parts:
  - {name: grass, box: [14, 9, [0, 0.8]]}
  - {name: lines, paint: lines, box: [13, 8, [0.4, 0.8]]}
  - {name: halves, paint: grass, box: [[1, 12], 7, [0.4, 0.8]], mirror: x}
  - {name: circle, paint: lines, cylinder: [4, 4, [0.4, 0.8]], hole: 0.7}
  - {name: posts, color: goals, box: [[12, 13], [3, 4], [0.8, 4.4]], mirror: xy}
  - {name: goals, color: goals, box: [[12, 13], 4, [4.4, 5.2]], mirror: x}
  - {name: ball, color: orange, box: [[6, 7], [-2, -1], [0.8, 1.6]]}
