name: pig
also: [piglet, piggy, hog, swine, sow]
like: mammal body
colors: {coat: [bright pink, light nougat], snout: dark pink, tail: dark pink, feet: dark brown, nostrils: black, spots: dark bluish grey}
numbers: {legs: [2, 1.6, 2.8], length: 12, width: 4, depth: [7.2, 6.4, 8], neck: -2.8, reach: 0}
features: {spots: sometimes}
places: {head: [0, head_y, head_z + 3.2, 6]}
drop: [neck, nose]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2}
  - {name: legs, color: legs, box: [[1, 3], [3, 5], [0, legs + 2]], mirror: xy}
  - {name: feet, paint: feet, only: legs, box: [width, length, [0, 0.4]]}
  - {name: tail, color: tail, limb: [[0, 5, back - 2.4, 0.6], [0, 7.5, back - 2, 0.6], [0, 7.5, back - 0.4, 0.6], [0, 6.5, back, 0.6]]}
  - name: head
    parts:
      - {name: skull, box: [4, [-2, 3], 3.2], round: 1.4}
      - {name: snout, color: snout, box: [2, [-4, -1], [-2, 0.4]]}
      - {name: ears, color: ears, prism: [[1, 2.4], [4, 2], [4, 5.2], [3, 5.2], [1, 3.2]], y: [-1, 0], mirror: x}
      - {name: nostrils, picture: [k..k], key: {k: nostrils}, at: [0, -4, -0.8]}
      - {name: eyes, color: eyes, dot: [2.5, -2, 1.2], from: front, mirror: x}
