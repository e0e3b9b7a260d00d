name: hammock
colors: {cloth: red, sand: tan, trunk: reddish brown, leaves: green}
parts:
  - {name: sand, color: sand, box: [12, 4, [0, 0.8]]}
  - {name: trunks, color: trunk, box: [[10, 12], 1, [0.8, 13.2]], mirror: x}
  - {name: leaves, color: leaves, box: [[7, 15], 1, [12.8, 14]], taper: [0.5, 1], mirror: x}
  - {name: leaves2, color: leaves, box: [[10, 12], 4, [12.8, 14]], taper: [1, 0.5], mirror: x}
  - {name: cloth, color: cloth, prism: [[0, 2.4], [3, 2.6], [6, 4.2], [8, 6.2], [8, 7.4], [5.5, 5.2], [3, 4], [0, 3.6]], y: 3, mirror: x}
  - {name: stripes, paint: white, only: cloth, box: [9, [1, 2], [0, 9]], mirror: y}
  - {name: rope, color: white, prism: [[7, 6], [11, 8.8], [11, 10], [7, 7.4]], y: 1, mirror: x}
