name: scissors
colors: {handles: [red, orange, blue], blades: light bluish grey, screw: black, stand: white}
places: {grip: [0, 0, 4]}
parts:
  - {name: stand, color: stand, box: [6, 3, [0, 0.8]]}
  - {name: blades, color: blades, prism: [[-3, 6], [-1, 6], [5, 18], [5, 19.2], [3, 18], [-1, 12]], y: 1, mirror: x}
  - {name: handles, cylinder: [[0, 6], 1, [0.4, 7.2]], axis: y, hole: 0.55, mirror: x}
  - {name: screw, color: screw, dot: [0, -1, 10.4], from: front, size: [2, 1.2]}
