name: garden
also: [flower bed, flower garden]
colors: {flowers: [red, dark pink], grass: green, fence: white, path: tan, stems: bright green}
places: {top: [0, -2, 0.8, 10]}
parts:
  - {name: grass, color: grass, box: [11, 8, [0, 0.8]]}
  - {name: path, paint: path, box: [2, 8, [0.4, 0.8]]}
  - {name: fence, color: fence, box: [[-11, -10], [7, 8], [0.8, 5.6]], row: {count: 11, step: [2, 0, 0]}}
  - {name: rail, color: fence, box: [11, [7, 8], [3.6, 4.4]]}
  - {name: stems, color: stems, box: [[8, 9], [-6, -5], [0.8, 3.2]], copies: [[0, 5, 0], [0, 10, 0]], mirror: x}
  - {name: flowers, color: [flowers, yellow, medium lavender], box: [[7, 10], [-7, -4], [3.2, 4]], copies: [[0, 5, 0], [0, 10, 0]], mirror: x}
  - {name: middles, color: orange, box: [[8, 9], [-6, -5], [4, 4.4]], copies: [[0, 5, 0], [0, 10, 0]], mirror: x}
