name: duck
also: [rubber duck, duckling, rubber ducky, ducky]
colors: {feathers: [yellow, white, dark tan], head: [feathers, feathers, green], wings: [bright light orange, light bluish grey, reddish brown], beak: orange, feet: orange, eyes: black}
features: {feet: sometimes}
numbers: {neck: [1.2, 0.8, 2.4], low: feet * 2.4}
places: {head: [0, -3, low + neck + 10, 6], back: [0, 2, low + 5.6, 6]}
parts:
  - {name: feet, if: feet, color: feet, mirror: x, parts: [{box: [[1, 4], [-4, 2], [0, 0.8]]}, {name: legs, box: [[1, 2], [-1, 1], [0, 3.6]]}]}
  - at: [0, 0, low]
    name: bird
    parts:
      - {name: body, box: [4, [-6, 6], [0, 5.6]], round: 2.4}
      - {name: tail, prism: [[3, 2], [6, 2.4], [8, 6], [8, 7.2], [6, 6.4], [3, 5]], x: 2}
      - {name: wings, color: wings, prism: [[-2, 2.4], [-1, 1.6], [2, 1.6], [5, 4.8], [-2, 4.8]], x: [3, 5], mirror: x}
      - {name: neck, color: head, cylinder: [2, [-5, -1], [4, 7 + neck]]}
      - {name: head, color: head, box: [3, [-6, 0], [4.8 + neck, 10 + neck]], round: 1.8}
      - {name: beak, color: beak, box: [2, [-9, -5], [5.6 + neck, 6.8 + neck]], round: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -6, 8 + neck], from: front, mirror: x}
