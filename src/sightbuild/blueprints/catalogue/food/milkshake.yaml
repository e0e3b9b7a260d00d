name: milkshake
near: [smoothie]
colors: {shake: [bright pink, medium nougat, bright light yellow], glass: bright light blue, cream: white, cherry: red, straw: dark azure}
parts:
  - {name: foot, color: glass, turned: [[4, 0], [4, 0.8], [2, 1.6], [2, 2.8], [0, 2.8]]}
  - {name: shake, turned: [[2, 2.8], [3, 5.2], [4, 10], [4, 11.2], [0, 11.2]]}
  - {name: rim, color: glass, cylinder: [4, 4, [11.2, 12]]}
  - {name: cream, color: cream, turned: [[3.4, 12], [3, 13.2], [1, 15.2], [0, 15.2]]}
  - {name: cherry, color: cherry, box: [1, 1, [15.2, 16.4]]}
  - {name: straw, color: straw, box: [[2, 3], [0, 1], [12, 18.4]]}
