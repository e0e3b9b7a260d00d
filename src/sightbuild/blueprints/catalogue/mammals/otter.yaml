name: otter
also: [sea otter, river otter]
colors: {fur: [reddish brown, dark brown, medium nougat], face: tan, nose: black, eyes: black, water: [medium azure, dark azure, bright light blue], shell: bright pink}
numbers: {tail: [11, 10, 12]}
features: {shell: usually}
places: {head: [0, -5, 8.4, 5], hand: [0, -1, 4.8, 4]}
parts:
  - {name: water, color: water, box: [5, [-9, 12], [0, 0.8]]}
  - {name: body, box: [3, [-6, 6], [0, 4]], round: 1.4}
  - {name: belly, paint: face, only: body, box: [2, [-3, 3], [3.2, 4]]}
  - {name: tail, prism: [[5, 0.8], [tail, 0.8], [tail + 1, 2.8], [tail, 2.8], [9, 2], [5, 2.8]], x: 1}
  - {name: feet, box: [[1, 3], [4, 5], [2.4, 6]], mirror: x}
  - {name: arms, prism: [[3, 2.4], [4, 2.4], [4, 4], [3, 5.2], [1, 5.2], [1, 4], [3, 4]], y: [-2, 0], mirror: x}
  - {name: shell, if: shell, color: shell, box: [1, [-2, 1], [3.6, 5.6]], round: 0.6}
  - name: head
    at: [0, -5, 6]
    turn: {z: 180}
    parts:
      - {name: skull, box: [3, [-2, 3], [-3.2, 2.4]], round: 1.3}
      - {name: snout, color: face, box: [2, [-3, -1], [-1.2, 0.4]]}
      - {name: ears, box: [[2, 4], [0, 1], [0.8, 2]], mirror: x}
      - {name: nose, color: nose, dot: [0, -3, 0], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 1.2], from: front, mirror: x}
