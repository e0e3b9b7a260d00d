name: plate
also: [dinner plate]
colors: {china: white, rim: [blue, red]}
places: {top: [0, 0, 0.8, 11]}
parts:
  - {name: china, cylinder: [7, 7, [0, 0.8]]}
  - {name: rim, color: rim, cylinder: [8, 8, [0.8, 1.6]], hole: 0.75}
