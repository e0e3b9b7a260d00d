name: dragonfly
also: [dragon fly]
colors: {body: [dark azure, red, bright green], bands: [dark blue, black, dark green], wings: [bright light blue, white, white], tips: white, eyes: lime, pupils: black, stand: green}
numbers: {tail: [14, 12, 15]}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, [-4, 5], [0, 0.8]]}, {box: [1, 1, [0, 4]]}]}
  - {name: tail, box: [1, [0, tail], [4, 5.6]]}
  - {name: bands, paint: bands, only: tail, stripes: {axis: y, every: 2, width: 1}}
  - {name: wings, color: wings, mirror: x, parts: [{prism: [[1, -3], [7, -6], [11, -6], [12, -4], [8, -2], [1, -1]], z: [5.2, 6]}, {prism: [[1, 0], [8, 0], [11, 2], [10, 4], [6, 4], [1, 2]], z: [5.2, 6]}]}
  - {name: thorax, box: [2, [-4, 3], [3.6, 6.8]], round: 1}
  - {name: head, box: [1, [-7, -3], [4, 6.4]]}
  - {name: eyes, color: eyes, box: [[1, 3], [-7, -5], [5.2, 7.2]], mirror: x}
  - {name: pupils, color: pupils, dot: [1.5, -7, 6], from: front, mirror: x}
