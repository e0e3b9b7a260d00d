name: planet Mars
also: [Mars, red planet]
colors: {planet: dark orange, plains: dark red, ice: white, stand: black}
parts:
  - {name: stand, color: stand, cylinder: [4, 4, [0, 1.2]]}
  - {name: planet, ball: [5, 5, [0.4, 10.4]]}
  - {name: plains, paint: plains, only: planet, spots: {every: 5, size: 3}}
  - {name: ice, paint: ice, box: [5, 5, [9.6, 11]]}
