name: chariot
colors: {body: [red, blue], trim: bright light orange, wheels: reddish brown}
places: {seat: [0, 1, 3.6, 6]}
parts:
  - {name: body, prism: [[-3, 2.4], [4, 2.4], [4, 4.4], [0, 8.4], [-3, 8.4]], x: 4}
  - {name: trim, paint: trim, box: [4, 5, [7.6, 8.4]]}
  - {name: inside, cut: yes, box: [3, [-2, 5], [3.6, 9]]}
  - {name: wheels, color: wheels, cylinder: [[4, 5], [-2, 4], [0, 6]], axis: x, mirror: x}
  - {name: hubs, color: trim, box: [6, [0, 2], [2.4, 3.6]]}
  - {name: pole, color: wheels, box: [1, [-12, -2], [2.4, 3.2]]}
  - {name: yoke, color: wheels, parts: [{box: [4, [-12, -11], [3.2, 4]]}, {box: [1, [-11, -10], [0, 2.4]]}]}
