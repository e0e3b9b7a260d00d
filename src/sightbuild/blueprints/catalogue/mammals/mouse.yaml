name: mouse
also: [mousie, field mouse, house mouse]
colors: {fur: [light bluish grey, white, medium nougat], skin: bright pink, nose: dark pink, eyes: black, whiskers: black, cheese: yellow}
numbers: {tail: [8, 6, 10]}
features: {cheese: sometimes}
places: {head: [0, -4, 6.4, 4], back: [0, 2, 6.4, 5]}
parts:
  - {name: body, box: [3, [-3, 7], [-0.8, 6.4]], round: 2.6}
  - {name: feet, color: skin, box: [[2, 4], [-4, -1], [0, 0.8]], copies: [[0, 6, 0]], mirror: x}
  - {name: tail, color: skin, limb: [[0, 6, 0.6, 0.7], [0, 10, 0.6, 0.7], [0, 12, 2.4, 0.7], [0, 12, tail - 2, 0.7], [0, 13.5, tail, 0.6]]}
  - name: head
    at: [0, -4, 4]
    parts:
      - {name: skull, box: [3, [-2, 2], 2.4], round: 1.2}
      - {name: snout, prism: [[-1, 1.2], [-2, 1.2], [-5, -0.4], [-5, -1.6], [-1, -2.4]], x: 1}
      - {name: cheeks, prism: [[-1, 0], [-4, -0.8], [-4, -1.6], [-1, -2.4]], x: 2}
      - {name: nose, color: nose, box: [1, [-6, -4], [-1.2, 0]]}
      - {name: ears, cylinder: [[1, 6], [0, 1], [1.2, 6.4]], axis: y, mirror: x}
      - {name: inner ears, paint: skin, only: ears, box: [[2, 5], [0, 1], [2.4, 5.2]], mirror: x}
      - {name: whiskers, color: whiskers, box: [4, [-4, -3], [-1.6, -1.2]]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 1], from: front, size: [1, 1.2], mirror: x}
  - {name: cheese, if: cheese, color: cheese, wedge: [[3, 7], [-7, -2], [0, 3.2]]}
