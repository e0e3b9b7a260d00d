name: swing
also: [swing set, swings]
colors: {frame: [red, blue], beam: [blue, yellow], seat: [yellow, red], chains: light bluish grey, grass: green}
places: {seat: [0, -1, 4, 5.5]}
parts:
  - {name: grass, color: grass, box: [8, 5, [0, 0.8]]}
  - {name: frame, prism: [[-5, 0.8], [-3.4, 0.8], [0, 10.8], [3.4, 0.8], [5, 0.8], [1, 12.8], [-1, 12.8]], x: [7, 8], mirror: x}
  - {name: beam, color: beam, box: [8, 1, [12.8, 14]]}
  - {name: chains, color: chains, box: [[4, 5], [-1, 0], [4, 12.8]], mirror: x}
  - {name: seat, color: seat, box: [5, [-2, 1], [3.2, 4]]}
