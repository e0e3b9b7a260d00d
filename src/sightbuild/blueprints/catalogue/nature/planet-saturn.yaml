name: planet Saturn
also: [Saturn, ringed planet]
near: [planet]
colors: {planet: [bright light orange, tan, medium azure], bands: [bright light yellow, medium nougat, white], belts: [dark orange, dark tan, blue], rings: [tan, bright light yellow, white], inner ring: [dark tan, white, medium lavender], stand: black}
features: {rings: on}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, 4, [0, 0.8]]}, {box: [1, 1, [0, 5]]}]}
  - name: globe
    at: [0, 0, 9.6]
    parts:
      - {name: rings, if: rings, color: rings, cylinder: [9, 8, 0.55], turn: {y: -22}}
      - {name: inner ring, if: rings, paint: inner ring, cylinder: [6.6, 6.2, 2], turn: {y: -22}}
      - {name: planet, ball: [0, 0, 0, 5.2]}
      - {name: bands, paint: bands, only: planet, box: [6, 6, [2, 3.2]], copies: [[0, 0, -5.2]]}
      - {name: belts, paint: belts, only: planet, box: [6, 6, [3.2, 4]]}
