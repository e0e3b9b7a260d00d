name: kangaroo
also: [roo]
colors: {fur: [medium nougat, dark orange, dark tan], belly: tan, paws: dark brown, nose: black, eyes: black, joey: [dark orange, medium nougat, medium nougat]}
numbers: {tail: [13, 11, 15], ears: [3.6, 2.8, 4.4]}
features: {joey: usually}
places: {head: [0, -2, 17.6, 4], hand: [2.5, -6, 10, 6]}
parts:
  - {name: body, prism: [[-2, 2.8], [3, 2.8], [4, 6], [2, 10.8], [0, 13.2], [0, 15], [-3, 15], [-3, 9.6], [-4, 7.2], [-4, 4.8]], x: 2}
  - {name: belly, paint: belly, only: body, box: [1, [-4, -2], [2.8, 13.2]]}
  - {name: legs, prism: [[1, 0], [3, 0], [2, 2.4], [4, 4], [4, 6.4], [2, 8], [0, 8], [-2, 6], [-2, 4.4], [0, 2.4]], x: [1, 3], mirror: x}
  - {name: feet, box: [[1, 3], [-5, 3], [0, 1.2]], mirror: x}
  - {name: toes, paint: paws, only: feet, box: [3, [-5, -4], [0, 1.2]]}
  - {name: tail, prism: [[3, 6.4], [3, 3.2], [7, 0], [tail, 0], [tail, 0.8], [8, 2]], x: 1}
  - {name: arms, prism: [[-1, 12], [-3, 12], [-6, 10.8], [-6, 9.2], [-5, 9.2], [-5, 10], [-1, 10.4]], x: [1, 3], mirror: x}
  - {name: paws, paint: paws, only: arms, box: [3, [-6, -5], [8, 12]]}
  - name: joey
    if: joey
    parts:
      - {name: pouch, color: belly, box: [2, [-5, -3], [4, 6.4]]}
      - {name: joey head, color: joey, box: [1, [-6, -3], [6.4, 8]]}
  - name: head
    at: [0, -2, 16]
    parts:
      - {name: skull, box: [2, 2, 1.6], round: 0.7}
      - {name: snout, prism: [[-1, 0.8], [-2, 0.8], [-5, -0.4], [-5, -1.6], [-1, -1.6]], x: 1}
      - {name: ears, box: [[1, 2], [0, 2], [1.2, 1.6 + ears]], taper: [1, 0.5], mirror: x}
      - {name: nose, color: nose, dot: [0, -5, -0.8], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.4], from: front, mirror: x}
