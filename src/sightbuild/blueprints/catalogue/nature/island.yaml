name: island
also: [desert island, tropical island]
colors: {sand: tan, sea: [dark azure, dark turquoise], shallows: medium azure, rock: dark bluish grey, leaves: green, trunk: reddish brown, chest: bright light orange}
features: {chest: sometimes}
parts:
  - {name: sea, color: sea, cylinder: [10, 9, [0, 0.8]]}
  - {name: shallows, paint: shallows, cylinder: [8, 7, [0.4, 0.8]]}
  - {name: sand, cylinder: [7, 6, [0.8, 2.4]], taper: 0.6}
  - {name: rock, color: rock, box: [[2, 6], [0, 4], [1.2, 4.8]], taper: 0.4}
  - {name: trunk, color: trunk, box: [[-3, -1], 1, [2, 11]]}
  - {name: leaves, color: leaves, prism: [[0, 0], [3, 0.8], [5, -1.2], [6, -1.2], [5, 1.2], [3, 2], [0, 1.2]], y: 1, at: [-2, 0, 10], ring: {count: 4, center: [-2, 0, 0]}}
  - {name: chest, if: chest, color: chest, box: [[0, 3], [-3, -1], [2, 4]]}
