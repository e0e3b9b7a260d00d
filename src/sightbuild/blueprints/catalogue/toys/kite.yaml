name: kite
colors: {kite: [red, dark purple], panels: [yellow, lime], tail: white, bows: blue, grass: green}
places: {grip: [0, 0, 2]}
parts:
  - {name: grass, color: grass, box: [3, 3, [0, 0.8]]}
  - {name: tail, color: tail, box: [1, [0, 1], [0.8, 8.4]]}
  - {name: bows, color: bows, box: [2, [0, 1], [2.4, 3.2]], copies: [[0, 0, 2.8]]}
  - {name: kite, prism: [[-1, 8], [1, 8], [6, 16.4], [6, 17.2], [1, 22], [-1, 22], [-6, 17.2], [-6, 16.4]], y: [0, 1]}
  - {name: panels, only: kite, box: [[0, 6], 1, [8, 16.8]], paint: panels}
  - {name: panels, only: kite, box: [[-6, 0], 1, [16.8, 22]], paint: panels}
