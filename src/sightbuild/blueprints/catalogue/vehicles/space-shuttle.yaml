name: space shuttle
also: [shuttle, orbiter]
colors: {body: white, nose: black, edges: black, windows: dark azure, engines: dark bluish grey, flag: [red, blue]}
numbers: {wings: [9, 8, 10]}
parts:
  - {name: wheels, color: nose, box: [[2, 3], [4, 6], [0, 1.2]], mirror: x}
  - {name: nose wheel, color: nose, box: [1, [-8, -7], [0, 1.2]]}
  - {name: edges, color: edges, prism: [[0, -7], [3, -7], [4, 0], [wings, 6], [wings, 9], [0, 9]], z: [1.2, 1.6], mirror: x}
  - {name: wings, prism: [[0, -7], [3, -7], [4, 1], [wings, 7], [wings, 9], [0, 9]], z: [1.6, 2.4], mirror: x}
  - {name: body, prism: [[-12, 1.2], [9, 1.2], [9, 4.8], [-9, 4.8], [-12, 2.4]], x: 2}
  - {name: roof, box: [2, [-8, 9], [4.8, 6]], taper: [0.5, 0.9]}
  - {name: nose, paint: nose, box: [2, [-12, -11], [1.2, 4]]}
  - {name: windows, paint: windows, box: [2, [-9, -7], [4.4, 5.6]]}
  - {name: tail, prism: [[4, 6], [9, 6], [11, 10.8], [9, 10.8]], x: 1}
  - {name: engines, color: engines, box: [2, [8, 11], [2.4, 4.8]]}
  - {name: flag, color: flag, dot: [2, -2, 3.6], from: right, size: [2, 0.8], mirror: x}
