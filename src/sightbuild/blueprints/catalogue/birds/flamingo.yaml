name: flamingo
odd: x
colors: {feathers: [bright pink, dark pink], wings: [dark pink, bright pink], legs: dark pink, beak: white, tip: black, eyes: black, water: medium azure}
numbers: {legs: [8.4, 7.2, 9.6]}
places: {head: [0, -4, legs + 14.4, 3], back: [0, 2, legs + 5, 4]}
parts:
  - {name: water, color: water, cylinder: [3.5, 5, [0, 0.8]]}
  - {name: legs, color: legs, box: [[0.5, 1.5], [0, 1], [0.8, legs + 1.6]], copies: [[-2, -1, 0]]}
  - name: bird
    at: [0, 0, legs]
    parts:
      - {name: body, ball: [2.5, [-4, 5], [0, 5.2]]}
      - {name: tail, color: wings, prism: [[3, 1.6], [7, 2.4], [7, 3.2], [3, 4.4]], x: 1.5}
      - {name: wings, color: wings, prism: [[-2, 2], [2, 1.6], [5, 3.2], [1, 4.4], [-2, 4]], x: [1.5, 3.5], mirror: x}
      - {name: neck, prism: [[-2, 1.6], [-4, 2], [-5.4, 4.4], [-5, 6.4], [-3, 9.6], [-3, 12], [-1, 12.8], [-1, 9.2], [-3, 6], [-3, 4.8], [-1, 4]], x: 0.5}
      - {name: head, box: [1.5, [-5, -1], [11.6, 14.4]], round: 0.9}
      - {name: beak, color: beak, prism: [[-4, 13.6], [-6, 13.6], [-8, 12], [-8, 10], [-7, 10], [-6, 12], [-4, 12]], x: 0.5}
      - {name: tip, paint: tip, only: beak, box: [1, [-9, -6], [9, 12]]}
      - {name: eyes, color: eyes, dot: [1.5, -3.5, 13.2], from: right, mirror: x}
