name: roller coaster
colors: {track: [red, yellow, lime], supports: white, grass: green, car: [blue, red, dark purple], riders: tan}
parts:
  - {name: grass, color: grass, box: [13, 3, [0, 0.8]]}
  - {name: supports, color: supports, box: [[-7, -6], 1, [0.8, 12]], copies: [[2, 0, 0], [-4, 0, -4.8], [6, 0, -4.8], [16, 0, -6.4]]}
  - {name: track, prism: [[-13, 2.4], [-8, 11.2], [-7, 12.4], [-4, 12.4], [-3, 11.2], [2, 3.2], [4, 2], [6, 3.2], [9, 6.4], [13, 6.4], [13, 5.2], [9, 4.8], [6, 0.8], [2, 0.8], [-4, 10.4], [-7, 10.4], [-12, 0.8], [-13, 0.8]], y: 2}
  - {name: car, color: car, box: [[-8, -3], 2, [12.4, 14]]}
  - {name: riders, color: riders, box: [[-7, -6], 1, [14, 15.2]], copies: [[2, 0, 0]]}
