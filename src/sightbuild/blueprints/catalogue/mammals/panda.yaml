name: panda
also: [giant panda, panda bear]
like: teddy body
colors: {fur: white, belly: fur, arms: black, ears: arms, patches: arms, paws: dark bluish grey, eyes: light bluish grey, bamboo: [bright green, lime]}
numbers: {shoulders: [8, 7.2, 9.2]}
features: {bamboo: usually}
drop: [belly]
parts:
  - {name: arms, color: arms, box: [[3, 6], [-4, 1], [shoulders - 3.6, shoulders - 0.8]], round: 1, mirror: x}
  - {name: shoulders, paint: arms, only: body, box: [4, 3, [shoulders - 2, shoulders]]}
  - name: head
    parts:
      - {name: snout, color: snout, box: [2, [-4, -2], [-2.4, -0.8]]}
      - {name: nose, color: nose, dot: [0, -4, -1.2], from: front, size: [2, 0.8]}
      - {name: eyes, picture: [.p..p., pp..pp, pe..ep, pp..pp, pp..pp, p....p], key: {p: patches, e: eyes}, at: [0, -3, 0.6], size: [1, 0.4]}
  - name: bamboo
    if: bamboo
    color: bamboo
    parts:
      - {name: cane, box: [[-6, -5], [-4, -3], [0, shoulders + 3.2]]}
      - {name: leaves, box: [[-8, -5], [-4, -3], [shoulders + 0.8, shoulders + 1.2]], copies: [[1, 0, 2]]}
