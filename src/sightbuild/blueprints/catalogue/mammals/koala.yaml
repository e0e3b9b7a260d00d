name: koala
also: [koala bear]
like: teddy body
colors: {fur: [light bluish grey, dark tan], belly: white, paws: dark bluish grey, leaves: [green, sand green], branch: reddish brown}
numbers: {shoulders: [6.8, 6, 8]}
features: {branch: usually}
drop: [snout]
parts:
  - {name: arms, color: arms, box: [[3, 5], [-5, 1], [shoulders - 2.8, shoulders - 0.8]], round: 0.6, mirror: x}
  - name: head
    parts:
      - {name: ears, color: ears, cylinder: [[3, 8], [-1, 1], [-0.4, 4.8]], axis: y, mirror: x}
      - {name: nose, color: nose, box: [1, [-4, -2], [-2, 1.2]]}
      - {name: eyes, color: eyes, dot: [2.5, -3, 0.8], from: front, mirror: x}
      - {name: inner ears, paint: belly, only: ears, box: [[4, 7], [-1, 0], [0.4, 3.2]], mirror: x}
  - name: branch
    if: branch
    parts:
      - {name: twig, color: branch, box: [[-6, -5], [-5, -4], [0, shoulders]]}
      - {name: leaves, color: leaves, box: [[-8, -4], [-5, -4], [shoulders - 2, shoulders - 1.2]], copies: [[0, 0, 1.6]]}
