name: penguin
also: [emperor penguin]
colors: {feathers: [black, dark blue, dark bluish grey], belly: white, beak: orange, feet: orange, collar: yellow, eyes: black, scarf: red}
features: {scarf: sometimes}
numbers: {body: [10, 8.4, 11.6]}
places: {head: [0, 0, body + 4.8, 6], hand: [6, -1, 4, 5]}
parts:
  - {name: body, box: [4, [-3, 4], [0, body + 0.8]], round: 2.4}
  - {name: belly, paint: belly, box: [3, [-4, -1], [0, body]]}
  - {name: tail, wedge: [1, [3, 6], [0, 2.4]], high: front}
  - {name: flippers, prism: [[3, body - 0.4], [5, body - 1.6], [7, 4.4], [7, 3.2], [6, 3.2], [3, body - 3.6]], y: 1, mirror: x}
  - {name: head, box: [3, 3, [body - 1.2, body + 4.8]], round: 1}
  - {name: face, paint: belly, box: [3, [-3, -1], [body - 1.2, body + 3.6]]}
  - {name: collar, paint: collar, box: [[2, 4], [-3, 0], [body - 1.2, body + 0.4]], mirror: x}
  - {name: beak, color: beak, box: [1, [-5, -2], [body + 0.8, body + 1.6]]}
  - {name: feet, color: feet, box: [[1, 4], [-5, 0], [0, 0.8]], mirror: x}
  - {name: scarf, if: scarf, color: scarf, cylinder: [4, 4, [body - 1.2, body]]}
  - {name: eyes, color: eyes, dot: [1.5, -3, body + 2.4], from: front, mirror: x}
