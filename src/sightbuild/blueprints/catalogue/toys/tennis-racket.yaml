name: tennis racket
also: [racket, racquet]
colors: {frame: [red, blue], strings: white, grip: black, ball: lime, stand: green}
odd: x
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, color: stand, box: [[-2.5, 5.5], 3, [0, 0.8]]}
  - {name: grip, color: grip, box: [0.5, 1, [0.8, 5.6]]}
  - {name: throat, box: [0.5, 1, [5.6, 9.2]]}
  - {name: frame, cylinder: [4.5, [0, 1], [8.4, 20.4]], axis: y}
  - {name: strings, paint: strings, cylinder: [3.5, [0, 1], [9.6, 19.2]], axis: y}
  - {name: mesh, paint: light bluish grey, cylinder: [3.5, [0, 1], [9.6, 19.2]], axis: y, stripes: {axis: z, every: 1.6, width: 0.4}}
  - {name: ball, color: ball, box: [[2.5, 4.5], [-2, 0], [0.8, 2.8]]}
