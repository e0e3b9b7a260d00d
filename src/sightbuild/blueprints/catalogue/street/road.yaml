name: road
also: [zebra crossing, crosswalk]
near: [street, motorway]
colors: {tarmac: dark bluish grey, lines: white, pavement: light bluish grey}
parts:
  - {name: tarmac, box: [9, 12, [0, 0.8]]}
  - {name: pavement, color: pavement, box: [[7, 9], 12, [0.8, 1.2]], mirror: x}
  - {name: lines, paint: lines, box: [1, [-1, 2], [0.4, 0.8]], row: {count: 3, step: [0, 5, 0]}}
  - {name: crossing, paint: lines, box: [[-5, -3], [-10, -4], [0.4, 0.8]], row: {count: 3, step: [4, 0, 0]}}
  - {name: poles, color: black, box: [[8, 9], [-7, -6], [1.2, 7.2]], mirror: x}
  - {name: beacons, color: orange, box: [[7, 9], [-8, -6], [7.2, 8.8]], mirror: x}
