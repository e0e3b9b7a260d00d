name: beaver
colors: {fur: [reddish brown, dark orange], belly: medium nougat, tail: dark bluish grey, teeth: white, nose: black, eyes: black, log: dark tan, wood: tan}
numbers: {tail: [13, 11, 14]}
features: {log: usually}
places: {head: [0, -1, 12, 5], hand: [3, -5, 5, 8]}
parts:
  - {name: body, box: [4, [-3, 5], [-1.2, 8]], round: 2.6}
  - {name: belly, paint: belly, only: body, box: [2, [-3, -2], [0, 7]]}
  - {name: tail, color: tail, prism: [[-1, 3], [1, 3], [3, 7], [3, tail - 1], [2, tail], [-2, tail], [-3, tail - 1], [-3, 7]], z: [0, 0.8]}
  - {name: scales, paint: nose, only: tail, box: [3, [7, tail], [0.4, 0.8]], stripes: {axis: y, every: 2, width: 1}}
  - {name: feet, color: tail, box: [[1, 4], [-5, -1], [0, 0.8]], mirror: x}
  - {name: arms, box: [[2, 4], [-5, -1], [4.4, 5.6]], mirror: x}
  - name: log
    if: log
    parts:
      - {name: bark, color: log, box: [6, [-6, -4], [2.8, 4.4]]}
      - {name: ends, paint: wood, only: bark, box: [[5, 6], [-6, -4], [2.8, 4.4]], mirror: x}
  - name: head
    at: [0, -1, 9.6]
    parts:
      - {name: skull, box: [3, 3, 2.4], round: 1.3}
      - {name: snout, color: belly, box: [2, [-5, -2], [-1.6, 0]], round: 0.5}
      - {name: teeth, color: teeth, box: [1, [-5, -4], [-3.2, -1.6]]}
      - {name: ears, box: [[2, 4], [0, 1], [1.2, 2.8]], mirror: x}
      - {name: nose, color: nose, dot: [0, -5, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.8], from: front, mirror: x}
