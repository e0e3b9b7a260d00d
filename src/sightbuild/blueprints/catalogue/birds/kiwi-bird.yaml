name: kiwi bird
odd: x
colors: {feathers: [reddish brown, dark tan], streaks: medium nougat, beak: tan, feet: tan, eyes: black}
places: {head: [0, -5, 10.4, 3], back: [0, 1, 10, 4]}
parts:
  - {name: feet, color: feet, mirror: x, parts: [{box: [[0.5, 3.5], [-3, 2], [0, 0.4]]}, {name: legs, box: [[1.5, 2.5], [-1, 1], [0, 3.6]]}]}
  - {name: body, ball: [4.5, [-4, 6], [2, 10]]}
  - {name: streaks, paint: streaks, spots: {every: 4, size: 1.4}, only: body}
  - {name: head, box: [1.5, [-7, -2], [6.8, 10.4]], round: 1}
  - {name: beak, color: beak, prism: [[-6, 8.8], [-8, 8.4], [-12, 4], [-10, 4.4], [-6, 7.2]], x: 0.5}
  - {name: eyes, color: eyes, dot: [1.5, -5.5, 9.2], from: right, mirror: x}
