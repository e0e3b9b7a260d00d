name: airport
near: [control tower]
colors: {terminal: white, windows: medium azure, runway: dark bluish grey, grass: green, plane: red}
parts:
  - {name: grass, color: grass, box: [13, 10, [0, 0.8]]}
  - {name: runway, paint: runway, box: [13, [-10, 0], [0.4, 0.8]]}
  - {name: dashes, paint: terminal, box: [[3, 5], [-6, -4], [0.4, 0.8]], row: {count: 3, step: [4, 0, 0]}}
  - {name: terminal, box: [[-12, 4], [3, 9], [0.8, 6]]}
  - {name: windows, paint: windows, only: terminal, box: [13, 10, [2.4, 4.8]]}
  - {name: tower, box: [[7, 11], [4, 8], [0.8, 10.8]]}
  - {name: lookout, color: windows, box: [[6, 12], [3, 9], [10.8, 13.2]]}
  - {name: roof, color: plane, box: [[6, 12], [3, 9], [13.2, 14]]}
  - {name: plane, box: [[-11, 1], [-6, -4], [0.8, 3.2]]}
  - {name: wings, color: plane, box: [[-5, -2], [-10, 0], [1.6, 2.4]]}
  - {name: fin, color: plane, wedge: [[-11, -8], [-6, -4], [3.2, 5.6]], high: left}
