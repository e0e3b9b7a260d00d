name: bunk bed
also: [bunk, bunk beds]
colors: {frame: [medium nougat, white], blankets: [blue, lime], top blanket: [red, dark pink], sheets: white, ladder: reddish brown}
features: {ladder: on}
places: {top: [0, 0, 11.6, 6]}
parts:
  - {name: posts, box: [[7, 8], [3, 4], [0, 14]], mirror: xy}
  - {name: bunks, box: [8, 4, [1.2, 2]], copies: [[0, 0, 8.4]]}
  - {name: mattresses, color: sheets, box: [7, 4, [2, 2.8]], copies: [[0, 0, 8.4]]}
  - {name: blankets, color: [blankets, top blanket], box: [[-3, 7], 4, [2, 3.2]], row: {count: 2, step: [0, 0, 8.4]}}
  - {name: pillows, color: sheets, box: [[-7, -4], 2, [2.8, 4]], copies: [[0, 0, 8.4]]}
  - {name: ends, box: [[7, 8], 4, [4.4, 5.6]], copies: [[0, 0, 8.4]], mirror: x}
  - {name: rail, box: [8, [3, 4], [12.8, 14]]}
  - {name: ladder, if: ladder, color: ladder, box: [[2, 3], [-5, -4], [0, 12.8]], copies: [[3, 0, 0]]}
  - {name: rungs, if: ladder, color: ladder, box: [[2, 6], [-5, -4], [2, 2.4]], row: {count: 5, step: [0, 0, 2.4]}}
  - {name: hooks, if: ladder, color: ladder, box: [[2, 6], [-5, -3], [9.6, 10]], copies: [[0, 0, -8.4]]}
  - {name: middle posts, box: [1, [3, 4], [0, 12.8]]}
