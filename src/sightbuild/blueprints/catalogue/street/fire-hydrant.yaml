name: fire hydrant
also: [hydrant, fireplug]
colors: {body: [red, yellow], caps: [light bluish grey, red], pavement: dark bluish grey}
parts:
  - {name: pavement, color: pavement, box: [5, 5, [0, 0.8]]}
  - {name: foot, cylinder: [4, 4, [0.8, 1.6]]}
  - {name: body, cylinder: [3, 3, [1.6, 10]]}
  - {name: collar, cylinder: [4, 4, [10, 10.8]]}
  - {name: bonnet, turned: [[3, 10.8], [3, 12], [2, 13.2], [0, 13.6]]}
  - {name: nut, color: caps, box: [1, 1, [13.2, 14.8]]}
  - {name: nozzles, box: [5, 1, [6.4, 8.8]]}
  - {name: caps, color: caps, box: [[4, 6], 1, [7.2, 8]], mirror: x}
  - {name: outlet, cylinder: [2, [-4, -2], [4.8, 8.4]], axis: y}
  - {name: cap, color: caps, box: [1, [-5, -3], [6, 7.6]]}
