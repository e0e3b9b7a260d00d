name: cheetah
like: mammal body
colors: {coat: [bright light orange, tan, yellow], spots: black, belly: white, feet: tan, snout: white, ears: dark brown, eyes: black}
numbers: {legs: [6, 4.8, 7.2], length: 14, width: 2, depth: 3.6, neck: 1.2, reach: 1, snout: 1}
features: {spots: on}
places: {head: [0, head_y, head_z + 2, 4]}
parts:
  - {name: body, prism: [[-7, legs], [-2, legs - 0.4], [3, legs + 1.2], [7, legs + 0.8], [7, back - 0.8], [6, back], [-7, back]], x: 2}
  - name: legs
    color: legs
    mirror: x
    parts:
      - {name: front legs, prism: [[-7, 0], [-5, 0], [-4, legs + 1], [-7, legs + 1], [-6, 2.4], [-6, 0.8], [-7, 0.8]], x: [1, 2]}
      - {name: back legs, prism: [[6, 0], [8, 0], [8, 2.8], [7, 4], [7, legs + 2], [3, legs + 2], [5, 3.6], [7, 2], [7, 0.8], [6, 0.8]], x: [1, 2]}
  - {name: tail, color: tail, prism: [[6, back - 0.4], [8, back - 0.8], [11, back - 3.2], [12, back - 3.2], [13, back - 1.2], [14, back - 1.2], [13, back - 4], [10, back - 4], [6, back - 1.6]], x: 1}
  - {name: spots, if: spots, paint: spots, only: [body, neck, legs, tail], spots: {every: 2.1, size: 1}}
  - name: head
    parts:
      - {name: skull, box: [3, 2, 2], round: 1.2}
      - {name: snout, color: snout, box: [1, [-3, -1], [-2, -0.4]]}
      - {name: ears, color: ears, box: [[2, 3], [0, 1], [1.2, 2.8]], mirror: x}
      - {name: nose, color: nose, dot: [0, -3, -0.6], from: front, size: [2, 0.4]}
      - {name: tear marks, color: spots, dot: [1.5, -2, -0.8], from: front, size: [1, 0.8], mirror: x}
