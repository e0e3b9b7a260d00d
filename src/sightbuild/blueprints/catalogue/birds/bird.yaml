name: bird
also: [songbird, bluebird, birdie, little bird]
near: [canary]
colors: {feathers: [dark azure, yellow, red], head: feathers, breast: [white, bright light yellow, bright pink], wings: [blue, olive green, dark red], tail: wings, beak: bright light orange, feet: bright light orange, eyes: black}
numbers: {legs: [2, 1.6, 2.8], tail: [5, 4, 7], beak: 2}
places: {head: [0, -2, legs + 9.6, 4], back: [0, 2, legs + 6, 4]}
parts:
  - {name: feet, color: feet, mirror: x, parts: [{name: legs, box: [[1, 2], [0, 1], [0, legs + 1.6]]}, {name: toes, box: [[1, 3], [-2, 3], [0, 0.4]]}]}
  - name: bird
    at: [0, 0, legs]
    parts:
      - {name: body, box: [3, [-4, 4], [0, 6]], round: 2.4}
      - {name: tail, color: tail, prism: [[2, 2], [4, 2.4], [4 + tail, 5.6], [4 + tail, 6.8], [2, 4.4]], x: 1}
      - {name: head, color: head, box: [2, [-4, 1], [4.4, 9.6]], round: 1.2}
      - {name: breast, paint: breast, box: [3, [-5, -1], [0, 6]], only: [body, head]}
      - {name: wings, color: wings, prism: [[-1, 2.4], [1, 1.6], [5, 2.4], [5, 3.2], [2, 5.2], [-1, 5.2]], x: [2, 4], mirror: x}
      - {name: beak, color: beak, box: [1, [-4 - beak, -3], [6.4, 7.6]], taper: [1, 0.7], lean: [0, 0.4]}
      - {name: eyes, color: eyes, dot: [2, -2.5, 7.6], from: right, mirror: x}
