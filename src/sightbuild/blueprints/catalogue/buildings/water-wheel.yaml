name: water wheel
also: [watermill]
colors: {walls: tan, roof: dark red, wheel: reddish brown, water: medium azure, grass: green}
parts:
  - {name: grass, color: grass, box: [[-8, 8], [-6, 6], [0, 0.8]]}
  - {name: water, paint: water, box: [8, [-6, -2], [0, 0.8]]}
  - {name: walls, box: [6, [-2, 5], [0.8, 10.8]]}
  - {name: roof, color: roof, roof: [7, [-2, 6], [10.8, 15.6]]}
  - {name: wheel, color: wheel, cylinder: [5, [-5, -2], [0.4, 10.4]], axis: y, hole: 0.7}
  - {name: spokes, color: wheel, box: [1, [-5, -2], [0.8, 10]]}
  - {name: spokes, color: wheel, box: [5, [-5, -2], [4.8, 6]]}
