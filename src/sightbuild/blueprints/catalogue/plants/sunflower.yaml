name: sunflower
colors: {petals: [yellow, bright light orange], inner petals: [bright light orange, orange], seeds: dark brown, middle: reddish brown, stem: green, leaves: bright green, pot: [dark orange, blue]}
numbers: {stem: [16.8, 15.2, 18.4]}
parts:
  - {name: pot, color: pot, turned: [[3, 0], [4, 3.6], [0, 3.6]]}
  - {name: stem, color: stem, box: [1, [0, 2], [3.6, stem]]}
  - {name: leaves, color: leaves, prism: [[0, 4.8], [3, 5.2], [5, 6.4], [6, 8.4], [3, 8], [0, 6]], y: [0, 2], mirror: x}
  - {name: petals, prism: [[0, 2], [-1.7, 4.8], [0, 8], [1.7, 4.8]], y: [-1, 1], at: [0, 0, stem], ring: {count: 12, axis: y, center: [0, 0, stem]}}
  - {name: inner petals, color: inner petals, cylinder: [4, [-1, 1], [stem - 4, stem + 4]], axis: y}
  - {name: seeds, color: seeds, cylinder: [3, [-2, 0], [stem - 3.2, stem + 3.2]], axis: y}
  - {name: middle, paint: middle, box: [1, [-2, -1], [stem - 1.2, stem + 1.2]]}
