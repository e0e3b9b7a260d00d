name: gingerbread house
also: [candy house]
colors: {walls: medium nougat, roof: white, icing: white, door: red, windows: yellow, snow: white, chimney: reddish brown}
features: {chimney: usually, sweets: on}
parts:
  - {name: snow, color: snow, box: [7, [-7, 5], [0, 0.8]]}
  - {name: roof, color: reddish brown, roof: [6, 4, [5.6, 12.8]]}
  - {name: icing, paint: icing, only: roof, box: [6, [3, 4], [5.6, 12.8]], mirror: y}
  - {name: snow cap, paint: roof, only: roof, box: [6, 4, [10.4, 12.8]]}
  - {name: walls, prism: [[-5, 0.8], [5, 0.8], [5, 5.6], [4, 5.6], [0, 10.4], [-4, 5.6], [-5, 5.6]], y: 4}
  - {name: inside, cut: yes, box: [4, 3, [0.8, 4.4]]}
  - {name: chimney, if: chimney, color: chimney, box: [[1, 3], [1, 3], [9.2, 14]]}
  - {name: door, paint: door, box: [1, [-4, -3], [0.8, 4.4]]}
  - {name: windows, paint: windows, box: [1, 4, [6.8, 8]]}
  - {name: windows, paint: windows, box: [5, 1, [2, 4.4]]}
  - {name: candy canes, color: [red, white], box: [[3, 4], [-5, -4], [0.8, 2]], row: {count: 4, step: [0, 0, 1.2]}, mirror: x}
  - {name: sweets, if: sweets, color: [red, lime, yellow], box: [[4, 5], [-3, -2], [6.8, 8.4]], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: gumdrops, if: sweets, color: [lime, dark pink, yellow], box: [[1, 2], [-7, -6], [0.8, 2]], row: {count: 3, step: [2, 0, 0]}, mirror: x}
