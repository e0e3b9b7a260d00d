name: yeti
also: [abominable snowman, snow monster]
colors: {fur: [white, light bluish grey], skin: [medium blue, bright light blue], eyes: black, mouth: dark blue, teeth: white, horns: dark bluish grey}
numbers: {shoulders: [13.2, 12, 14.4]}
features: {horns: sometimes}
places: {head: [0, 0, shoulders + 5.2, 4], hand: [6, -1, shoulders - 9, 8]}
parts:
  - {name: body, box: [4, 3, [3.6, shoulders]], round: 1.6}
  - {name: legs, box: [[1, 4], 2, [0, 5]], mirror: x}
  - {name: feet, color: skin, box: [[1, 5], [-5, 2], [0, 1.2]], mirror: x}
  - {name: arms, prism: [[3, shoulders], [5, shoulders], [7, shoulders - 2.4], [8, shoulders - 8], [5, shoulders - 8], [5, shoulders - 4], [3, shoulders - 3.2]], y: [-2, 1], mirror: x}
  - {name: hands, color: skin, box: [[5, 8], [-2, 1], [shoulders - 10, shoulders - 8]], round: 0.5, mirror: x}
  - {name: chest, paint: skin, only: body, box: [2, [-3, -2], [shoulders - 6.4, shoulders - 3.2]]}
  - name: head
    at: [0, -1, shoulders + 1.2]
    parts:
      - {name: skull, prism: [[-4, -2.8], [4, -2.8], [4, 1.6], [1, 4], [-1, 4], [-4, 1.6]], y: [-3, 3]}
      - {name: face, paint: skin, only: skull, box: [3, [-3, -2], [-2.4, 1.6]]}
      - {name: horns, if: horns, color: horns, prism: [[3, 0.8], [5, 0.8], [6, 2], [6, 4], [5, 4], [5, 2.4], [3, 2]], y: [-1, 0], mirror: x}
      - {name: mouth, picture: [tmmt, mmmm, mmmm], key: {m: mouth, t: teeth}, at: [0, -3, -1.4], size: [1, 0.4]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.4], from: front, mirror: x}
