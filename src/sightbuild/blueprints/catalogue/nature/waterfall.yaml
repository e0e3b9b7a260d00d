name: waterfall
colors: {water: [dark azure, medium azure], foam: white, rock: [dark bluish grey, dark tan], grass: green, trees: dark green}
numbers: {height: [10.8, 8.4, 13.2]}
parts:
  - {name: grass, color: grass, box: [8, [-7, 5], [0, 0.8]]}
  - {name: pool, paint: water, cylinder: [6, [-7, 1], [0.4, 0.8]]}
  - {name: cliff, color: rock, parts: [{box: [7, [1, 5], [0.8, height]]}, {box: [[3, 8], [-2, 3], [0.8, height * 0.6]], taper: 0.6, mirror: x}]}
  - {name: banks, color: grass, box: [[2, 7], [1, 5], [height, height + 0.8]], mirror: x}
  - {name: water, box: [2, [0, 5], [0.8, height + 0.4]]}
  - {name: streaks, paint: foam, box: [[-1, 0], [0, 1], [6, height]], copies: [[2, 0, -3.6]]}
  - {name: foam, color: foam, box: [3, [-2, 0], [0.8, 2.4]], round: 0.8}
  - {name: trees, color: trees, box: [[4, 6], [2, 4], [height + 0.8, height + 4.4]], taper: 0.3, mirror: x}
