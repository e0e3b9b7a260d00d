name: crab
near: [hermit crab]
colors: {shell: [red, orange, blue], legs: [dark red, dark orange, dark blue], claws: shell, belly: tan, eyes: white, pupils: black}
numbers: {claws: [9.6, 8.4, 10.8]}
places: {head: [0, 1, 5.6, 6], hand: [7, -5, claws - 2, 4]}
parts:
  - {name: legs, color: legs, prism: [[3, 2], [3, 3.2], [8, 3.6], [10, 1.2], [10, 0], [9, 0], [7, 2.4]], y: [-1, 0], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: body, box: [5, [-4, 4], [0, 5.2]], round: 2.2}
  - {name: belly, paint: belly, only: body, box: [5, 5, [0, 1.6]]}
  - {name: arms, color: claws, prism: [[3, 1.6], [6, 2], [8, 4.8], [6, 5.2], [5, 3.6], [3, 3.6]], y: [-4, -2], mirror: x}
  - {name: claws, color: claws, mirror: x, parts: [{box: [[5, 11], [-5, -3], [4.4, 6.8]], round: 0.8}, {wedge: [[9, 11], [-5, -3], [6.4, claws + 1.2]], high: left}, {wedge: [[5, 7], [-5, -3], [6.4, claws + 0.4]], high: right}]}
  - {name: stalks, box: [[1, 2], [-3, -2], [4, 6.4]], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 3], [-3, -2], [6, 8.4]], mirror: x}
  - {name: pupils, color: pupils, dot: [1.5, -3, 7.2], from: front, mirror: x}
  - {name: mouth, picture: [k..k, .kk.], key: {k: pupils}, size: [1, 0.4], at: [0, -4, 2.8]}
