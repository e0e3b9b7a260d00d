name: computer mouse
colors: {body: [light bluish grey, black], buttons: white, wheel: red, mat: blue, cable: black}
parts:
  - {name: mat, color: mat, box: [6, [-11, 7], [0, 0.8]]}
  - {name: body, ball: [4, 6, [-3.2, 4.8]]}
  - {name: buttons, paint: buttons, only: body, box: [[1, 4], [-6, -1], [1.6, 5]], mirror: x}
  - {name: wheel, color: wheel, box: [1, [-4, -2], [3.2, 4.8]]}
  - {name: cable, color: cable, parts: [{box: [[0, 1], [-9, -5], [0.8, 1.6]]}, {box: [[0, 6], [-10, -9], [0.8, 1.6]]}]}
