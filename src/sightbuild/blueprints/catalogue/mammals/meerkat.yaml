name: meerkat
near: [mongoose]
colors: {fur: [tan, medium nougat], belly: [white, tan], patches: dark brown, stripes: dark tan, eyes: black, mound: [dark orange, dark tan]}
numbers: {shoulders: [13.2, 12, 15.6]}
places: {head: [0, 0, shoulders + 4, 4], hand: [1.5, -4, shoulders - 4, 5]}
parts:
  - {name: mound, color: mound, box: [4, [-4, 8], [0, 1.2]], taper: 0.85}
  - {name: body, prism: [[-2, 2.4], [3, 2.4], [3, 6], [2, shoulders], [-1, shoulders], [-2, shoulders - 2.4]], x: 2}
  - {name: belly, paint: belly, only: body, box: [1, [-2, 0], [3.2, shoulders]]}
  - {name: stripes, paint: stripes, only: body, box: [2, [1, 3], [5, shoulders - 1.2]], stripes: {axis: z, every: 1.6, width: 0.4}}
  - {name: legs, box: [[1, 3], [-1, 2], [1.2, 5.2]], round: 0.6, mirror: x}
  - {name: feet, box: [[1, 3], [-3, 1], [1.2, 2]], mirror: x}
  - {name: arms, prism: [[0, shoulders - 1.6], [-2, shoulders - 1.6], [-4, shoulders - 3.6], [-4, shoulders - 5.6], [-3, shoulders - 5.6], [-3, shoulders - 3.6], [0, shoulders - 3.2]], x: [1, 2], mirror: x}
  - {name: paws, paint: patches, only: arms, box: [3, [-4, -3], [0, shoulders - 4.8]]}
  - {name: tail, prism: [[2, 4.4], [5, 2], [8, 2], [8, 1.2], [4, 1.2], [2, 2.8]], x: 1}
  - name: head
    at: [0, 0, shoulders + 2]
    parts:
      - {name: skull, box: [3, 2, 2], round: 1.2}
      - {name: snout, prism: [[-1, 0.4], [-2, 0.4], [-4, -0.4], [-4, -1.2], [-1, -2]], x: 1}
      - {name: ears, color: patches, box: [[2, 4], [0, 1], [-0.4, 0.8]], mirror: x}
      - {name: nose, color: eyes, dot: [0, -4, -0.8], from: front, size: [2, 0.8]}
      - {name: eyes, picture: [pe..ep, pe..ep, pp..pp], key: {p: patches, e: eyes}, at: [0, -2, 0.6], size: [1, 0.4]}
