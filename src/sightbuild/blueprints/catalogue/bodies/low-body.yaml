name: low body
about: A small, plump animal on short legs, with its head low in front, such as a badger.
like: mammal body
numbers: {legs: 1.6, length: 12, depth: 5.2, neck: -1.6, reach: 1}
drop: [neck]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2}
  - {name: legs, color: legs, box: [[width - 2, width], [length / 2 - 3, length / 2 - 1], [0, legs + 2]], mirror: xy}
  - {name: feet, color: feet, box: [[width - 2, width], [-length / 2, 3 - length / 2], [0, 0.8]], copies: [[0, length - 4, 0]], mirror: x}
  - name: head
    parts:
      - {name: skull, box: [3, [-2, 3], 2.4], round: 1.2}
      - {name: snout, color: snout, prism: [[-1, 0], [-2, 0], [-2 - snout, -0.8], [-2 - snout, -2], [-1, -2.4]], x: 1}
      - {name: ears, color: ears, box: [[2, 3], [0, 2], [1.2, 3.2]], mirror: x}
      - {name: nose, color: nose, dot: [0, -2 - snout, -1.2], from: front, size: [2, 0.8]}
