name: clover
also: [four-leaf clover, shamrock]
colors: {leaves: [green, bright green], marks: [lime, white], stem: dark green, soil: reddish brown}
numbers: {leaves: 4}
parts:
  - {name: soil, color: soil, cylinder: [4, 3, [0, 0.8]]}
  - {name: stem, color: stem, box: [1, [0, 2], [0.8, 12]]}
  - {name: leaves, prism: [[0, -1.6], [-3.8, 5.6], [-3.8, 8], [-1.8, 9], [0, 7], [1.8, 9], [3.8, 8], [3.8, 5.6]], y: 1, at: [0, 0, 11.2], turn: {y: 45}, pivot: [0, 0, 0], ring: {count: leaves, axis: y, center: [0, 0, 11.2]}}
  - {name: veins, paint: marks, only: leaves, prism: [[0, 0], [4, 3.2], [3.2, 4]], y: 2, at: [0, 0, 11.2], ring: {count: leaves, axis: y, center: [0, 0, 11.2]}}
