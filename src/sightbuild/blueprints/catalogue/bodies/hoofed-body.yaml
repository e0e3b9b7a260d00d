name: hoofed body
about: A slim animal with long legs, a raised neck and a long face, such as a horse or a deer.
like: mammal body
odd: x
colors: {feet: black, nose: snout}
numbers: {legs: 6, length: 12, width: 2.5, depth: 4.8, neck: 4.8, reach: 0}
places: {head: [0, head_y, head_z + 2, 3], mouth: [0, head_y - 5, head_z - 2, 6]}
drop: [nose]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 1.2}
  - name: legs
    color: legs
    mirror: xy
    parts:
      - {name: shins, box: [[width - 1, width], [length / 2 - 2, length / 2], [0, legs + 2]]}
  - {name: neck, prism: [[-length / 2, back - 3.6], [4 - length / 2, back - 1.2], [4 - length / 2, back], [head_y + 2, head_z + 1.2], [head_y - 1, head_z], [head_y - 1, back]], x: 1.5}
  - {name: tail, color: tail, box: [0.5, [length / 2 - 1, length / 2 + 1], [back - 2, back - 0.4]]}
  - name: head
    parts:
      - {name: skull, prism: [[2, 2], [-2, 2], [-6, -0.4], [-6, -2.4], [-3, -2.4], [2, -1.2]], x: 1.5}
      - {name: snout, paint: nose, only: skull, box: [2, [-6, -4], [-2.4, 1.2]]}
      - {name: ears, color: ears, prism: [[0, 1.6], [2, 1.6], [2, 2 + ears], [1, 2 + ears], [0, 2.8]], x: [0.5, 1.5], mirror: x}
      - {name: horn, if: horn, color: horn, prism: [[-3, 1.2], [-1, 1.2], [-1, 3.2], [-3, 7.2], [-4, 7.2], [-3, 3.6]], x: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -1.5, 0.8], from: right, mirror: x}
