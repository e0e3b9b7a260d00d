name: magnet
also: [horseshoe magnet]
colors: {body: red, south: [blue, red], tips: light bluish grey}
parts:
  - {name: body, prism: [[0, 0], [3, 0], [6, 3.6], [6, 12], [3, 12], [3, 4.8], [2, 3.6], [0, 3.6]], y: 2, mirror: x}
  - {name: south, paint: south, box: [[0, 6], 2, [0, 12]]}
  - {name: tips, paint: tips, box: [6, 2, [9.6, 12]]}
