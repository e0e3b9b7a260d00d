name: otter
also: [sea otter, river otter]
colors: {fur: [reddish brown, dark brown, medium nougat], face: tan, nose: black, eyes: black, whiskers: white, water: [medium azure, dark azure, bright light blue], fish: [light bluish grey, orange, medium blue]}
numbers: {tail: [12, 10, 13]}
features: {fish: usually}
places: {head: [0, -4, 12.8, 5], back: [0, 2, 5.6, 4], hand: [0, -7, 6, 5]}
parts:
  - {name: water, color: water, prism: [[-4, -5], [-2, -7], [2, -7], [4, -5], [4, 6], [2, 8], [-2, 8], [-4, 6]], z: [0, 0.8]}
  - {name: body, prism: [[-3, 0.8], [6, 0.8], [7, 3.2], [5, 5.6], [1, 5.6], [-1, 6.8], [-2, 9.6], [-5, 9.6], [-5, 3.2]], x: 2}
  - {name: chest, paint: face, only: body, box: [2, [-5, -4], [3.2, 10]]}
  - {name: tail, prism: [[6, 4.4], [9, 2.4], [tail + 2, 2.4], [tail + 2, 1.6], [8, 0.8], [6, 0.8]], x: 1}
  - {name: legs, box: [[1, 3], [2, 6], [0.8, 4]], round: 0.9, mirror: x}
  - {name: feet, box: [[1, 3], [-1, 4], [0.8, 1.6]], mirror: x}
  - {name: arms, box: [[1, 3], [-7, -3], [4.8, 6]], mirror: x}
  - {name: fish, if: fish, color: fish, prism: [[-4, 6], [2, 6], [4, 5.6], [4, 8], [2, 6.8], [0, 7.6], [-2, 7.6], [-4, 6.8]], y: [-7, -6]}
  - name: head
    at: [0, -4, 10.8]
    parts:
      - {name: skull, box: [3, [-2, 3], 2], round: 1.2}
      - {name: cheeks, paint: face, only: skull, box: [3, [-2, 1], [-2, 0]]}
      - {name: snout, color: face, box: [2, [-3, -1], [-1.6, 0]]}
      - {name: ears, box: [[2, 4], [0, 1], [0.4, 1.6]], mirror: x}
      - {name: whiskers, color: whiskers, box: [4, [-3, -2], [-1.2, -0.8]]}
      - {name: nose, color: nose, dot: [0, -3, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.8], from: front, mirror: x}
