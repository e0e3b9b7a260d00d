name: planet Neptune
also: [Neptune]
colors: {planet: blue, bands: medium azure, storm: dark blue, stand: black}
parts:
  - {name: stand, color: stand, cylinder: [4, 4, [0, 1.2]]}
  - {name: planet, ball: [6, 6, [0.4, 12.4]]}
  - {name: bands, paint: bands, only: planet, box: [6, 6, [3.6, 4.4]], copies: [[0, 0, 5.2]]}
  - {name: storm, color: storm, dot: [2, -5, 6.4], from: front, size: [3, 1.6]}
