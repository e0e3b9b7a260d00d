name: rabbit
also: [bunny, bunny rabbit, easter bunny]
colors: {fur: [white, medium nougat, light bluish grey], tail: white, snout: white, inner ears: bright pink, nose: dark pink, eyes: black, carrot: orange, leaves: green}
numbers: {ears: [7.2, 6, 8.4]}
features: {carrot: usually}
places: {head: [0, -4, 10.8, 4], back: [0, 3, 7.2, 5], hand: [2, -7, 2, 6]}
parts:
  - {name: body, box: [3, [-4, 6], [-1.2, 7.2]], round: 2.6}
  - {name: haunches, box: [[2, 4], [0, 5], [-1.2, 4.4]], round: 1.4, mirror: x}
  - {name: feet, box: [[2, 4], [-2, 3], [0, 1.2]], mirror: x}
  - {name: legs, box: [[1, 3], [-5, -3], [0, 6.4]], mirror: x}
  - {name: paws, box: [[1, 3], [-6, -3], [0, 1.2]], mirror: x}
  - {name: tail, color: tail, box: [1, [5, 8], [1.6, 4.4]], round: 0.8}
  - name: head
    at: [0, -4, 8.4]
    parts:
      - {name: skull, box: [3, [-3, 2], 2.4], round: 1.2}
      - {name: snout, color: snout, box: [2, [-4, -2], [-2.4, -0.4]], round: 0.6}
      - {name: ears, box: [[1, 3], [-1, 1], [1.6, 2.4 + ears]], round: 0.7, mirror: x}
      - {name: inner ears, color: inner ears, dot: [1.5, -1, 2.2 + ears / 2], from: front, size: [1, ears - 2], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -0.8], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.6], from: front, size: [1, 1.2], mirror: x}
  - name: carrot
    if: carrot
    parts:
      - {name: root, color: carrot, prism: [[-4, 0], [3, 0], [3, 2], [0, 2], [-4, 0.8]], y: [-8, -6]}
      - {name: mat, color: leaves, box: [[-3, 5], [-8, -5], [0, 0.4]]}
      - {name: leaves, color: leaves, prism: [[3, 0], [5, 0], [6, 2.8], [3, 1.6]], y: [-8, -6]}
