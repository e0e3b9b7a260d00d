name: polar bear
also: [ice bear]
like: bear
colors: {coat: white, snout: coat, claws: dark bluish grey, ice: [bright light blue, medium azure]}
numbers: {legs: [4, 3.6, 4.8], length: 14, depth: 6, neck: -2, reach: 4}
features: {ice: on}
parts:
  - {name: paws, box: [[1, 4], [-8, -6], [0, 1.6]], copies: [[0, 11, 0]], mirror: x}
  - {name: tail, color: tail, box: [1, [6, 8], [back - 3.6, back - 2]]}
  - {name: claws, picture: [t.t..t.t], key: {t: claws}, at: [0, -8, 1], size: [1, 0.4]}
  - {name: neck, prism: [[-5, back - 0.4], [-10, head_z + 1.6], [-10, head_z - 2], [-5, legs + 0.8]], x: 2}
  - {name: ice, if: ice, color: ice, prism: [[-5, -7], [-3, -10], [4, -10], [6, -4], [5, 8], [-4, 8], [-6, 2]], z: [0, 0.8]}
  - name: head
    parts:
      - {name: skull, box: [3, 2, 2.4], round: 1.3}
      - {name: snout, color: snout, box: [1, [-4, -1], [-2, 0]]}
      - {name: ears, color: ears, box: [[2, 3], [0, 1], [1.2, 3.2]], mirror: x}
