name: Tower Bridge
colors: {towers: tan, roofs: dark bluish grey, road: dark bluish grey, walkway: medium azure, water: blue, windows: black}
parts:
  - {name: water, color: water, box: [15, 4, [0, 0.8]]}
  - {name: towers, box: [[4, 8], 2, [0.8, 15.2]], mirror: x}
  - {name: banks, box: [[13, 15], 2, [0.8, 6]], mirror: x}
  - {name: road, color: road, box: [15, 1, [3.6, 4.4]]}
  - {name: walkway, color: walkway, box: [5, 1, [12, 13.2]]}
  - {name: chains, color: walkway, prism: [[7, 12], [7, 10], [11, 6], [14, 5.2], [14, 6.8], [11, 7.6]], y: 1, mirror: x}
  - {name: roofs, color: roofs, box: [[4, 8], 2, [15.2, 18.8]], taper: 0.3, mirror: x}
  - {name: windows, paint: windows, box: [[5, 7], [-2, -1], [6, 7.6]], copies: [[0, 0, 3.2], [0, 0, 6.4]], mirror: x}
