name: helicopter
also: [chopper, copter, whirlybird]
colors: {body: [red, yellow, blue, orange], windows: bright light blue, rotor: black, skids: dark bluish grey, stripe: white}
numbers: {rotor: [10, 9, 11], tail: [14, 13, 16]}
parts:
  - {name: skids, color: skids, box: [[3, 4], [-7, 4], [0, 0.8]], mirror: x}
  - {name: legs, color: skids, box: [[3, 4], [-4, -3], [0.8, 2.4]], copies: [[0, 5, 0]], mirror: x}
  - {name: floor, color: skids, box: [4, [-4, -3], [2, 2.8]], copies: [[0, 5, 0]]}
  - {name: body, prism: [[-8, 3.6], [-7, 2.4], [3, 2.4], [5, 4.8], [5, 8.4], [-5, 8.4], [-8, 4.8]], x: 3}
  - {name: windows, paint: windows, only: body, box: [3, [-8, -3], [4.8, 8]]}
  - {name: side windows, paint: windows, only: body, box: [3, [-2, 1], [5.2, 7.6]]}
  - {name: stripe, paint: stripe, only: body, box: [3, 8, [3.6, 4.4]]}
  - {name: tail, prism: [[4, 5.6], [tail, 6.8], [tail, 8], [4, 8]], x: 1}
  - {name: fin, prism: [[tail - 3, 8], [tail, 8], [tail + 1, 10.4], [tail - 1, 10.4]], x: 1}
  - {name: tailplane, color: stripe, box: [3, [tail - 4, tail - 2], [7.2, 8]]}
  - {name: engine, box: [2, [-3, 3], [8.4, 9.6]], taper: 0.6}
  - {name: shaft, color: skids, box: [1, 1, [9.6, 11.2]]}
  - {name: rotor, color: rotor, box: [[0, rotor], 1, [11.2, 12]], ring: {count: 4}}
