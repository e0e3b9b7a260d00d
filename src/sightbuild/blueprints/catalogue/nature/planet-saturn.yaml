name: planet Saturn
also: [Saturn, ringed planet, planet]
colors: {planet: [tan, bright light orange, medium azure], bands: [medium nougat, dark orange, blue], rings: [bright light yellow, tan, white], inner ring: [dark tan, white, medium lavender], stand: black}
features: {rings: on}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, 4, [0, 0.8]]}, {box: [1, 1, [0, 4]]}]}
  - {name: rings, if: rings, color: rings, cylinder: [10, 10, [7.2, 8]]}
  - {name: inner ring, if: rings, paint: inner ring, cylinder: [8, 8, [7.6, 8]]}
  - {name: planet, ball: [0, 0, 7.6, 5.2]}
  - {name: bands, paint: bands, only: planet, stripes: {axis: z, every: 2.4, width: 0.8}}
