name: worm
also: [earthworm]
colors: {skin: [bright pink, medium nougat], bands: [dark pink, reddish brown], soil: dark brown, grass: green, eyes: black}
numbers: {head: [9.2, 8, 10.4]}
places: {head: [0, -8, head + 1.6, 4]}
parts:
  - {name: soil, color: soil, box: [3, [-9, 12], [0, 0.8]], round: 0.4}
  - {name: grass, color: grass, box: [[2, 3], [-2, -1], [0.8, 2]], copies: [[-5, 8, 0]]}
  - {name: body, smooth: yes, limb: [[0, -8, head, 1.7], [0, -7, 4.4, 1.4], [0, -4, 1.8, 1.4], [0, -0.5, 3.6, 1.4], [0, 2.5, 5.2, 1.4], [0, 5.5, 2, 1.4], [0, 9, 1.8, 1.2], [0, 11, 3.6, 0.9]]}
  - {name: bands, paint: bands, only: body, box: [3, [-5, 12], 9], stripes: {axis: y, every: 3, width: 1}}
  - {name: head, box: [2, [-10, -6], [head - 2, head + 1.6]], round: 0.9}
  - {name: eyes, color: eyes, dot: [1.5, -10, head + 0.4], from: front, mirror: x}
  - {name: mouth, color: bands, dot: [0, -10, head - 1], from: front, size: [2, 0.4]}
