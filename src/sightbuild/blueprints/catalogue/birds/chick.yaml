name: chick
also: [baby chicken, baby chick, Easter chick]
colors: {feathers: [yellow, bright light yellow], wings: [bright light orange, yellow], beak: orange, feet: orange, eyes: black, eggshell: white}
features: {eggshell: sometimes}
places: {head: [0, -1, 11.2, 6]}
parts:
  - {name: feet, color: feet, unless: eggshell, mirror: x, parts: [{name: legs, box: [[1, 2], [-1, 1], [0, 2.4]]}, {box: [[1, 3], [-4, 1], [0, 0.8]]}]}
  - {name: body, ball: [4, 4, [1.2, 7.6]]}
  - {name: tail, wedge: [1, [3, 5], [4, 6.4]]}
  - {name: wings, color: wings, prism: [[3, 3.6], [5, 4], [6, 6], [3, 6]], y: 1, mirror: x}
  - {name: head, box: [3, [-4, 2], [6, 11.2]], round: 1.6}
  - {name: tuft, color: wings, wedge: [1, [-2, 0], [11.2, 12.4]]}
  - {name: beak, color: beak, wedge: [1, [-6, -3], [7.2, 8.4]]}
  - {name: eggshell, if: eggshell, color: eggshell, parts: [{turned: [[3, 0], [5, 2], [5, 3.2], [0, 3.2]]}, {box: [1, [-5, -3], [3.2, 4.4]], taper: [0.2, 1], ring: {count: 4}}]}
  - {name: eyes, color: eyes, dot: [1.5, -4, 9.2], from: front, mirror: x}
