name: lobster
colors: {shell: [red, blue], bands: [dark red, dark blue], legs: [orange, dark azure], eyes: white, pupils: black}
numbers: {claws: [7, 6, 8]}
places: {head: [0, -3, 4, 4]}
parts:
  - {name: legs, color: legs, prism: [[1, 0.8], [1, 2], [5, 2], [6, 0], [5, 0], [4, 0.8]], y: [-1, 0], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: body, box: [2, [-6, 4], [0, 4]], round: 1.2}
  - {name: tail, box: [2, [3, 10], [0, 2.8]], round: 0.8}
  - {name: bands, paint: bands, only: tail, stripes: {axis: y, every: 2, width: 1}}
  - {name: fan, prism: [[-1, 8], [-4, 12], [-2, 13], [2, 13], [4, 12], [1, 8]], z: [0, 0.8]}
  - {name: arms, prism: [[1, -2], [6, -4], [7, -7], [5, -7], [4, -5], [1, -4]], z: [0, 1.6], mirror: x}
  - {name: claws, prism: [[4, -6], [8, -6], [9, -9], [8, -6 - claws], [6, -6 - claws], [7, -9], [5, -9], [5, -5 - claws], [3, -10], [3, -8]], z: [0, 2], mirror: x}
  - {name: antennae, color: legs, box: [[1, 2], [-10, -4], [2.4, 2.8]], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 2], [-5, -4], [3.2, 4.8]], mirror: x}
  - {name: pupils, color: pupils, box: [[1, 2], [-5, -4], [4.8, 5.6]], mirror: x}
