name: daffodil
colors: {petals: yellow, trumpet: orange, stem: green, soil: reddish brown}
parts:
  - {name: soil, color: soil, cylinder: [4, 4, [0, 1.2]]}
  - {name: stem, color: stem, box: [1, [0, 2], [1.2, 13]]}
  - {name: leaves, color: stem, prism: [[0, 1.2], [2, 1.2], [4, 8], [3, 8]], y: [0, 1], mirror: x}
  - {name: petals, prism: [[0, 8.4], [2, 11.2], [5, 11.2], [3.6, 14], [5, 16.8], [2, 16.8], [0.5, 19.6], [0, 19.6]], y: [-1, 1], mirror: x}
  - {name: trumpet, color: trumpet, cylinder: [2, [-4, 0], [12, 16]], axis: y}
