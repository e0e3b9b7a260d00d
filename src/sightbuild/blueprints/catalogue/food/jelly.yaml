name: jelly
also: [jello]
colors: {jelly: [red, lime, orange], cream: white, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [8, 8, [0, 0.8]]}
  - {name: jelly, turned: [[6, 0.8], [5.4, 4.4], [4.2, 4.4], [3.6, 7.6], [0, 7.6]]}
  - {name: cream, color: cream, box: [2, 2, [7.6, 10]], taper: 0.3}
