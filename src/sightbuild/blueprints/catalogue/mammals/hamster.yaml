name: hamster
also: [golden hamster]
near: [gerbil, chinchilla, dormouse]
colors: {fur: [orange, tan, light bluish grey], belly: white, skin: bright pink, eyes: black, seed: dark brown}
numbers: {top: [11.2, 10, 12.4]}
features: {seed: usually}
places: {head: [0, 0, top, 6], hand: [0, -5, 4, 4]}
parts:
  - {name: body, box: [5, [-4, 4], [-1.2, top - 4]], round: 2.4}
  - {name: head, box: [4, [-4, 3], [top - 6.4, top]], round: 1.8}
  - {name: belly, paint: belly, box: [3, [-4, -2], [0, top - 3.2]]}
  - {name: cheeks, color: belly, box: [[1, 5], [-5, -1], [top - 6, top - 3.2]], round: 1.1, mirror: x}
  - {name: snout, color: belly, box: [1, [-5, -3], [top - 5.2, top - 2.8]]}
  - {name: ears, box: [[2, 5], [-1, 0], [top - 1.6, top + 1.6]], round: 0.5, mirror: x}
  - {name: feet, color: skin, box: [[2, 4], [-6, -2], [0, 0.8]], mirror: x}
  - {name: paws, color: skin, box: [[1, 2], [-5, -3], [top - 8, top - 7.2]], mirror: x}
  - {name: seed, if: seed, color: seed, box: [1, [-5, -3], [top - 8.4, top - 6.4]]}
  - {name: tail, color: skin, box: [1, [3, 5], [0.8, 1.6]]}
  - {name: inner ears, color: skin, dot: [3.5, -1, top + 0.4], from: front, mirror: x}
  - {name: nose, color: skin, dot: [0, -5, top - 3.2], from: front, size: [2, 0.8]}
  - {name: eyes, color: eyes, dot: [2.5, -4, top - 2.2], from: front, size: [1, 1.2], mirror: x}
