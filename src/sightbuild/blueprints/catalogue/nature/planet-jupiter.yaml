name: planet Jupiter
also: [Jupiter]
colors: {planet: tan, bands: dark orange, storm: red, stand: black}
parts:
  - {name: stand, color: stand, cylinder: [4, 4, [0, 1.2]]}
  - {name: planet, ball: [6, 6, [0.4, 12.4]]}
  - {name: bands, paint: bands, only: planet, stripes: {axis: z, every: 2.4, width: 0.8}}
  - {name: storm, color: storm, dot: [2, -6, 5], from: front, size: [3, 1.6]}
