name: mountain
near: [mount everest]
colors: {rock: [dark bluish grey, dark tan, light bluish grey], snow: white, grass: green, trees: dark green, lake: medium azure}
features: {snow: on, trees: usually}
numbers: {height: [14.4, 12, 16.8]}
parts:
  - {name: grass, color: grass, box: [9, [-8, 7], [0, 0.8]]}
  - {name: peak, box: [[-8, 4], [-5, 7], [0.8, height + 0.8]], taper: 0}
  - {name: second peak, box: [[1, 9], [-4, 4], [0.8, 10.4]], taper: 0}
  - {name: snow, if: snow, parts: [{paint: snow, box: [[-8, 2], 9, [height - 5.2, 20]]}, {paint: snow, box: [[3, 9], 9, [6.8, 11]]}, {paint: snow, box: [[-3, -2], 9, [height - 6.4, 20]]}]}
  - {name: lake, paint: lake, box: [[0, 5], [-8, -5], [0.4, 0.8]]}
  - {name: trees, if: trees, color: trees, box: [[-8, -6], [-8, -6], [0.8, 4.4]], taper: 0.3, copies: [[3, 0, 0], [14, 1, 0]]}
