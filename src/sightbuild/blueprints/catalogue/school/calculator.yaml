name: calculator
colors: {case: [dark bluish grey, blue, dark pink], screen: sand green, buttons: white, operators: orange}
parts:
  - {name: case, box: [7, [-8, 9], [0, 1.2]]}
  - {name: screen, color: screen, wedge: [6, [5, 8], [1.2, 2.4]]}
  - {name: buttons, color: buttons, box: [[-6, -4], [-7, -5], [1.2, 2]], row: [{count: 3, step: [3, 0, 0]}, {count: 4, step: [0, 3, 0]}]}
  - {name: operators, color: operators, box: [[4, 6], [-7, -5], [1.2, 2]], row: {count: 4, step: [0, 3, 0]}}
