name: quokka
like: squirrel
colors: {fur: [medium nougat, dark tan], belly: tan, mouth: dark pink}
drop: [acorn]
parts:
  - {name: tail, prism: [[2, 0], [10, 0], [10, 0.8], [2, 2]], x: 1}
  - {name: body, box: [4, [-3, 4], [-1.2, 9.6]], round: 2.4}
  - {name: legs, box: [[2, 4], [-2, 3], [-0.8, 4]], round: 1.2, mirror: x}
  - name: head
    parts:
      - {name: skull, box: [3, [-3, 2], 2.4], round: 1.2}
      - {name: chin, color: belly, box: [2, [-4, -2], [-2.4, 0]]}
      - {name: ears, box: [[1, 3], [0, 1], [1.6, 4]], round: 0.5, mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -3, 1], from: front, mirror: x}
      - {name: mouth, picture: [m..m, .mm.], key: {m: mouth}, at: [0, -4, -1.6], size: [1, 0.4]}
