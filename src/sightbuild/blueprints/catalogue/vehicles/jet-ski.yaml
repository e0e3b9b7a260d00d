name: jet ski
colors: {hull: [yellow, red], seat: black, keel: white, water: medium azure}
places: {seat: [0, 2, 5.2, 5]}
parts:
  - {name: water, color: water, box: [5, 9, [0, 0.8]]}
  - {name: keel, color: keel, prism: [[-1, -8], [1, -8], [3, -4], [3, 7], [-3, 7], [-3, -4]], z: [0.8, 2.4]}
  - {name: hull, prism: [[-8, 2.4], [6, 2.4], [6, 3.6], [-1, 3.6], [-2, 6], [-4, 5.6]], x: 2}
  - {name: seat, color: seat, box: [1, [-1, 6], [3.6, 5.2]]}
  - {name: handlebars, color: seat, parts: [{box: [1, [-3, -2], [5.2, 7.2]]}, {box: [3, [-3, -2], [7.2, 8]]}]}
