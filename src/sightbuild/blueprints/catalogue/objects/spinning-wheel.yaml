name: spinning wheel
colors: {wood: reddish brown, wheel: medium nougat, wool: white}
parts:
  - {name: legs, color: wood, box: [[7, 8], [1, 2], [0, 4]], mirror: xy}
  - {name: bench, color: wood, box: [8, 2, [4, 4.8]]}
  - {name: rim, color: wheel, cylinder: [[-3, 11], [-1, 0], [4.4, 18.4]], axis: y, hole: 0.78}
  - {name: spokes, color: wheel, box: [[-2, 10], [-1, 0], [11, 11.8]]}
  - {name: spoke2, color: wheel, box: [[3, 5], [-1, 0], [5, 18]]}
  - {name: diagonals, color: wheel, box: [[-2, 10], [-1, 0], [10.9, 11.9]], turn: {y: 45 + 90 * i}, row: {count: 2, step: [0, 0, 0]}}
  - {name: upright, color: wood, box: [[3, 5], [0, 1], [4.8, 12.4]]}
  - {name: hub, color: wood, box: [[3, 5], [-2, 1], [10.4, 12.4]]}
  - {name: distaff, color: wood, box: [[-7, -6], [0, 1], [4.8, 18]]}
  - {name: wool, color: wool, ball: [[-8, -5], [-1, 2], [12.4, 17.2]]}
  - {name: bobbin, color: red, box: [[-8, -5], [-1, 1], [7.6, 9.2]]}
  - {name: treadle, color: wheel, box: [8, [-2, -1], [0, 0.8]]}
  - {name: pedal, color: wheel, box: [[0, 3], [-5, -1], [0, 1.2]]}
