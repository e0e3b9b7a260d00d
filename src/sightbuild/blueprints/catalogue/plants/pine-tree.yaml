name: pine tree
also: [pine, fir, fir tree, spruce, conifer, evergreen]
colors: {leaves: [dark green, green, sand green], tips: [green, bright green, dark green], trunk: reddish brown, grass: lime, snow: white}
features: {snow: sometimes}
numbers: {trunk: [4.4, 3.2, 5.6]}
parts:
  - {name: grass, color: grass, cylinder: [4, 4, [0, 0.8]]}
  - {name: trunk, color: trunk, box: [1, 1, [0.8, trunk + 1]]}
  - {name: leaves, color: [leaves, tips], cylinder: [6 - i, 6 - i, [trunk, trunk + 3.6]], taper: 0.5 - i * 0.04, row: {count: 4, step: [0, 0, 3.6]}}
  - {name: top, cone: [2, 2, [trunk + 14.4, trunk + 18]]}
  - {name: snow, if: snow, paint: snow, box: [7, 7, [trunk + 2, trunk + 3.6]], row: {count: 5, step: [0, 0, 3.6]}}
