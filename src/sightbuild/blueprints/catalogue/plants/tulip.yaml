name: tulip
near: [lily, orchid]
colors: {petals: [red, yellow, dark pink, dark purple], heart: [yellow, orange, white, yellow], stem: bright green, leaves: green, soil: reddish brown}
numbers: {stem: [12, 9.6, 14.4]}
places: {grip: [0, 0, 4, 2]}
parts:
  - {name: soil, color: soil, cylinder: [4, 4, [0, 1.2]]}
  - {name: stem, color: stem, box: [1, 1, [0.8, stem + 1]]}
  - {name: leaves, color: leaves, prism: [[1, 1.2], [3, 1.2], [5, 4.8], [6, stem - 1.6], [5, stem - 1.6], [3, 6]], y: 1, mirror: x}
  - name: flower
    at: [0, 0, stem]
    parts:
      - {name: cup, turned: [[1.4, 0], [3, 1.2], [4, 3.2], [4, 4.8], [0, 4.8]]}
      - {name: petals, prism: [[-2, 4], [-2, 6], [0, 8.4], [2, 6], [2, 4]], y: [-4, -2], ring: {count: 4}}
      - {name: heart, color: heart, box: [1, 1, [4.8, 6]]}
