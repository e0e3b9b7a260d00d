name: stapler
colors: {body: red, base: black, metal: light bluish grey}
parts:
  - {name: base, color: base, box: [3, [-10, 10], [0, 1.2]]}
  - {name: anvil, color: metal, box: [2, [-9, -6], [1.2, 1.6]]}
  - {name: hinge, color: base, box: [3, [5, 10], [1.2, 4.8]]}
  - {name: magazine, color: metal, prism: [[9, 2.4], [3, 2.4], [-8, 4.4], [-8, 6.4], [9, 4.8]], x: 1}
  - {name: arm, color: body, prism: [[10, 4], [4, 4.4], [-9, 6.8], [-9, 8.4], [-7, 9.2], [-4, 9.2], [8, 6.4], [10, 5.2]], x: 2}
  - {name: pin, color: metal, dot: [3, 7.5, 3.2], from: right, mirror: x}
