name: swing
also: [swing set, swings]
colors: {frame: [red, blue], beam: [blue, yellow], seats: [yellow, red], chains: light bluish grey, grass: green}
places: {seat: [3, 0, 4, 2]}
parts:
  - {name: grass, color: grass, box: [8, 5, [0, 0.8]]}
  - {name: frame, prism: [[-5, 0.8], [-3.4, 0.8], [0, 10.8], [3.4, 0.8], [5, 0.8], [1, 12.8], [-1, 12.8]], x: [7, 8], mirror: x}
  - {name: beam, color: beam, box: [8, 1, [12.8, 14]]}
  - {name: chains, color: chains, box: [[1, 2], [-1, 0], [4, 12.8]], copies: [[3, 0, 0]], mirror: x}
  - {name: seats, color: seats, box: [[1, 5], [-2, 1], [3.2, 4]], mirror: x}
