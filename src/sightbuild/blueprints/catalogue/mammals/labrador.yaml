name: labrador
also: [labrador retriever, golden retriever, guide dog, lab, retriever]
like: sitting body
colors: {coat: [tan, bright light orange, reddish brown], chest: coat, ears: [medium nougat, dark orange, dark brown], tongue: dark pink, collar: [blue, red, green]}
numbers: {shoulders: [9.6, 8.4, 10.8]}
features: {collar: usually}
drop: [chest]
parts:
  - {name: tail, color: tail, prism: [[4, 0], [8, 0], [11, 3.6], [10, 3.6], [7, 1.6], [4, 1.6]], x: 1}
  - name: head
    parts:
      - {name: skull, box: [3, [-3, 2], 2.8], round: 1}
      - {name: snout, color: snout, box: [2, [-6, -2], [-2, 0]], round: 0.6}
      - {name: ears, color: ears, prism: [[2, 2.8], [4, 2.4], [5, 0.8], [5, -2], [3, -1.2], [3, 1.6], [2, 1.6]], y: [-2, 1], mirror: x}
      - {name: nose, color: nose, dot: [0, -6, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 1.2], from: front, mirror: x}
      - {name: tongue, color: tongue, box: [1, [-6, -2], [-2.8, -2]]}
