name: canoe
colors: {hull: [red, green, orange], rim: tan, paddle: yellow}
numbers: {length: [11, 10, 13]}
places: {seat: [0, 0, 1.2, 4], top: [0, 0, 1.2, 4]}
parts:
  - {name: hull, prism: [[-1, 0 - length], [1, 0 - length], [3, -4], [3, 4], [1, length], [-1, length], [-3, 4], [-3, -4]], z: [1.2, 3.2]}
  - {name: keel, box: [2, length - 3, [0, 1.2]]}
  - {name: rim, paint: rim, box: [3, length, [2.8, 3.2]]}
  - {name: ends, wedge: [1, [length - 3, length], [3.2, 4.8]], high: back, mirror: y}
  - {name: inside, cut: yes, box: [2, 4, [1.6, 4]]}
  - {name: paddle, color: paddle, box: [6, [0, 1], [3.2, 4]]}
  - {name: blades, color: paddle, box: [[5, 8], [-1, 2], [3.2, 4]], mirror: x}
