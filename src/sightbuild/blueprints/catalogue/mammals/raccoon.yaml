name: raccoon
also: [racoon]
like: sitting body
colors: {coat: [light bluish grey, dark tan], chest: white, paws: black, mask: black, ears: dark bluish grey, eyes: white}
numbers: {shoulders: [7.2, 6, 8.4], ears: 1.6, tail: [9.6, 8.4, 10.8]}
parts:
  - {name: tail, color: tail, prism: [[4, 0], [8, 0], [11, 3.6], [11, tail - 1.2], [10, tail], [8, tail], [7, tail - 1.2], [7, 3.6], [4, 2]], x: 2}
  - {name: rings, paint: mask, only: tail, stripes: {axis: z, every: 2.4, width: 1.2}}
  - name: head
    parts:
      - {name: snout, color: snout, box: [1, [-5, -2], [-2.4, -0.4]]}
      - {name: nose, color: nose, dot: [0, -5, -0.8], from: front, size: [2, 0.8]}
      - {name: cheeks, paint: snout, only: skull, box: [4, [-3, -1], [-2.8, 2]]}
      - {name: mask, paint: mask, only: skull, box: [4, [-3, 0], [-0.8, 1.2]]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.4], from: front, mirror: x}
