name: sitting body
about: An animal that sits on its haunches with its front legs straight, such as a cat.
colors: {coat: orange, chest: white, legs: coat, paws: chest, snout: chest, ears: coat, tail: coat, nose: black, eyes: black, wings: white, horn: bright light orange, spots: dark brown, collar: red}
numbers: {shoulders: 8.4, ears: 2.4, tail: 8, head_z: shoulders + 2.4}
features: {wings: off, horn: off, spots: off, collar: off}
places: {head: [0, -1, head_z + 2.8, 6], mouth: [0, -5, head_z - 2, 6]}
parts:
  - {name: body, prism: [[-3, 0], [5, 0], [5, 3.6], [1, shoulders], [-3, shoulders]], x: 3}
  - {name: haunches, box: [[2, 4], [0, 5], [-1.2, 4]], round: 1.2, mirror: x}
  - {name: chest, paint: chest, only: body, box: [2, [-3, -2], [0, shoulders]]}
  - {name: legs, color: legs, box: [[1, 3], [-4, -2], [0, 4.8]], mirror: x}
  - {name: paws, color: paws, box: [[1, 3], [-5, -2], [0, 1.2]], mirror: x}
  - {name: spots, if: spots, paint: spots, only: [body, haunches], spots: {every: 3.4, size: 1.8}}
  - {name: collar, if: collar, paint: collar, only: body, box: [4, 5, [shoulders - 1.2, shoulders - 0.4]]}
  - {name: tail, color: tail, limb: [[0, 4, 1, 1], [0, 8, 1.6, 1], [0, 9, 4.8, 1], [0, 9, tail, 1]]}
  - {name: wings, if: wings, color: wings, prism: [[1, 4], [4, 4], [8, 7.6], [9, 12], [5, 10], [1, 7]], y: [2, 3], mirror: x}
  - name: head     # Its parts are measured from its middle. The skull is 8 wide, 6 long and 5.6 high.
    at: [0, -1, head_z]
    parts:
      - {name: skull, prism: [[-3, -2.8], [3, -2.8], [4, -1.6], [4, 1.6], [3, 2.8], [-3, 2.8], [-4, 1.6], [-4, -1.6]], y: [-3, 2]}
      - {name: snout, color: snout, box: [2, [-4, -2], [-2.4, -0.4]]}
      - {name: ears, color: ears, prism: [[1, 1.6], [4, 1.6], [4, 2.8 + ears], [3, 2.8 + ears], [1, 2.8]], y: [-2, 0], mirror: x}
      - {name: horn, if: horn, color: horn, box: [1, [-3, -1], [2, 7.2]], taper: [1, 0.3]}
      - {name: nose, color: nose, dot: [0, -4, -0.8], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [2.5, -3, 0.6], from: front, size: [1, 1.2], mirror: x}
