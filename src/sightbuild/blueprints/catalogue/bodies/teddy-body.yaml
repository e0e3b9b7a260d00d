name: teddy body
about: An animal that sits upright with its legs out in front, such as a teddy bear or a panda.
colors: {fur: medium nougat, belly: tan, arms: fur, legs: arms, paws: belly, snout: belly, ears: fur, nose: black, eyes: black}
numbers: {shoulders: 8, head_z: shoulders + 2.8}
places: {head: [0, 0, head_z + 3.2, 6], hand: [5, -3, shoulders - 3.2, 8]}
parts:
  - {name: body, box: [4, 3, [-1.2, shoulders + 0.4]], round: 1.6}
  - {name: belly, paint: belly, only: body, box: [2, [-3, -2], [1.2, shoulders - 2]]}
  - {name: legs, color: legs, box: [[2, 5], [-6, 0], [0, 2.4]], mirror: x}
  - {name: feet, color: legs, box: [[2, 5], [-7, -5], [0, 4]], round: 0.6, mirror: x}
  - {name: paws, color: paws, dot: [3.5, -7, 1.8], from: front, size: [1, 2], mirror: x}
  - {name: arms, color: arms, prism: [[3, shoulders - 0.4], [4, shoulders - 0.4], [7, shoulders - 2.8], [7, shoulders - 4.4], [5, shoulders - 4.4], [3, shoulders - 3.2]], y: [-2, 1], mirror: x}
  - name: head     # Its parts are measured from its middle. The skull is 8 wide, 6 long and 6.4 high.
    at: [0, 0, head_z]
    parts:
      - {name: skull, box: [4, 3, 3.2], round: 1.4}
      - {name: snout, color: snout, box: [2, [-4, -2], [-2.4, 0]]}
      - {name: ears, color: ears, box: [[2, 5], [-1, 1], [2, 4.8]], round: 0.9, mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 1], from: front, size: [1, 1.2], mirror: x}
