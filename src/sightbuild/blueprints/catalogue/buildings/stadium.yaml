name: stadium
also: [arena, football stadium, soccer stadium]
colors: {stands: [light bluish grey, white], seats: [red, blue], upper seats: [blue, yellow], pitch: green, lines: white, floodlights: yellow}
parts:
  - {name: pitch, color: pitch, box: [10, 8, [0, 0.8]]}
  - {name: stands, box: [10, 8, [0.8, 3.2]]}
  - {name: upper seats, paint: upper seats, box: [9, 7, [0.8, 3.2]]}
  - {name: seats, paint: seats, box: [8, 6, [0.8, 3.2]]}
  - {name: field, cut: yes, box: [7 + i, 5 + i, [0.8, 3.2]], row: {count: 3, step: [0, 0, 0.8]}}
  - {name: lines, paint: lines, box: [[0, 1], 5, [0.4, 0.8]]}
  - {name: centre spot, paint: lines, box: [[-1, 2], 1, [0.4, 0.8]]}
  - {name: goalposts, color: lines, box: [[6, 7], [1, 2], [0.8, 2.4]], mirror: xy}
  - {name: crossbars, color: lines, box: [[6, 7], 2, [2.4, 2.8]], mirror: x}
  - {name: masts, box: [[9, 10], [7, 8], [3.2, 8]], mirror: xy}
  - {name: floodlights, color: floodlights, box: [[8, 11], [7, 8], [8, 9.2]], mirror: xy}
