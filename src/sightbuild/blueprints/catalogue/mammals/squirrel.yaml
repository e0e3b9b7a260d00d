name: squirrel
also: [red squirrel]
colors: {fur: [dark orange, light bluish grey, reddish brown], tail: fur, belly: white, nose: black, eyes: black, acorn: tan, acorn cup: dark brown}
numbers: {tail: [15.2, 13.2, 16.4]}
features: {acorn: usually}
places: {head: [0, -2, 12.8, 4], hand: [0, -6, 6, 5]}
parts:
  - {name: tail, color: tail, prism: [[2, 0.8], [6, 1.2], [8, 4.8], [8, tail - 5.2], [9, tail - 4.4], [11, tail - 5.2], [12, tail - 3.6], [11, tail - 1.2], [9, tail], [6, tail], [4, tail - 2], [3, tail - 5.2], [4, 6], [2, 4]], x: 2}
  - {name: body, prism: [[-2, 0], [3, 0], [3, 4.8], [0, 9.2], [-3, 9.2], [-3, 1.2]], x: 2}
  - {name: belly, paint: belly, only: body, box: [2, [-3, -2], [0, 9.2]]}
  - {name: legs, box: [[1, 3], [-2, 3], [-0.8, 4.4]], round: 1.2, mirror: x}
  - {name: feet, box: [[1, 3], [-5, 0], [0, 0.8]], mirror: x}
  - {name: arms, box: [[1, 3], [-5, -1], [5.6, 6.8]], mirror: x}
  - name: acorn
    if: acorn
    parts:
      - {name: nut, color: acorn, box: [1, [-6, -2], [4.8, 6.8]]}
      - {name: acorn cup, color: acorn cup, box: [2, [-6, -4], [6.8, 7.6]]}
  - name: head
    at: [0, -2, 10.8]
    parts:
      - {name: skull, prism: [[2, -2], [2, 1.2], [1, 2], [-2, 2], [-4, -0.4], [-4, -1.2], [-3, -2]], x: 2}
      - {name: chin, paint: belly, only: skull, box: [2, [-4, -1], [-2, -1.2]]}
      - {name: ears, box: [[1, 2], [-1, 1], [1.6, 4.4]], taper: [1, 0.4], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [2, -1.5, 0.6], from: right, size: [1, 1.2], mirror: x}
