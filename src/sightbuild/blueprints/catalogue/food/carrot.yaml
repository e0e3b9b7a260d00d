name: carrot
near: [vegetable]
colors: {root: [orange, dark purple], ridges: dark orange, leaves: green, soil: reddish brown}
places: {grip: [0, 0, 6]}
features: {stand: on}
parts:
  - {name: stand, if: stand, color: soil, cylinder: [4, 4, [0, 0.8]]}
  - {name: root, turned: [[1, 0.8], [3, 10.8], [3, 13.2], [2, 14.4]]}
  - {name: ridges, paint: ridges, only: root, box: [[0, 3], [-3, 0], [6, 6.8]], copies: [[-3, 0, 3.6]]}
  - {name: leaves, color: leaves, prism: [[0, 14.4], [2, 14.4], [4, 19.2], [2, 19.2]], y: 1, ring: {count: 4}}
  - {name: middle leaves, color: leaves, box: [1, 1, [14.4, 21.6]]}
