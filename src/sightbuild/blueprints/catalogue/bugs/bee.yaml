name: bee
also: [bumblebee, bumble bee, honeybee, honey bee]
colors: {body: [yellow, bright light orange], stripes: black, head: black, wings: [white, bright light blue], eyes: white, legs: black}
numbers: {wings: [12.8, 11.6, 14]}
features: {wings: on, sting: on}
places: {head: [0, -6, 7.6, 4], back: [0, 3, 8, 4]}
parts:
  - {name: legs, color: legs, box: [[1, 3], [-3, -2], [0, 2.8]], row: {count: 3, step: [0, 3, 0]}, mirror: x}
  - {name: body, box: [4, [-5, 7], [1.2, 8]], round: 2.8}
  - {name: stripes, paint: stripes, only: body, box: [5, [-2, 0], 9], copies: [[0, 4, 0]]}
  - {name: sting, if: sting, color: stripes, wedge: [1, [6, 9], [4, 5.2]], high: front}
  - {name: head, color: head, box: [3, [-8, -4], [2, 7.6]], round: 1.2}
  - {name: face, paint: body, only: head, box: [2, [-8, -7], [2.4, 4.4]]}
  - {name: antennae, color: head, prism: [[-5, 7], [-6, 7], [-6, 9.6], [-7, 9.6], [-7, 10.4], [-5, 10.4]], x: [1, 2], mirror: x}
  - {name: wings, if: wings, color: wings, prism: [[1, 7.6], [3, 7.6], [7, wings - 3.2], [8, wings - 1.2], [7, wings], [4, wings - 0.4], [1, 9.2]], y: [-1, 2], mirror: x}
  - {name: eyes, color: eyes, dot: [1.5, -8, 5.6], from: front, size: [1, 1.2], mirror: x}
  - {name: mouth, color: head, dot: [0, -8, 3.4], from: front, size: [2, 0.4]}
