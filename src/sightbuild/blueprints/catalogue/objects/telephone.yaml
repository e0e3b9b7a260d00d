name: telephone
also: [phone, rotary phone, landline]
colors: {body: [red, black, medium azure], handset: body, dial: white, holes: black}
parts:
  - {name: body, prism: [[-6, 0], [4, 0], [4, 6], [-2, 6], [-6, 1.2]], x: 4}
  - {name: cradle, color: holes, box: [[2, 3], [0, 3], [6, 8.4]], mirror: x}
  - {name: handset, color: handset, prism: [[-8, 6], [-5, 6], [-5, 8.4], [5, 8.4], [5, 6], [8, 6], [8, 8.4], [6, 10.8], [-6, 10.8], [-8, 8.4]], y: [0, 3]}
  - {name: earpieces, color: handset, box: [[5, 9], [-1, 4], [4.8, 6]], mirror: x}
  - {name: dial, paint: dial, only: body, cylinder: [3, [-6, -1], [0.8, 6]], axis: y}
  - {name: holes, paint: holes, only: body, box: [1, [-6, -2], [2.4, 3.6]]}
