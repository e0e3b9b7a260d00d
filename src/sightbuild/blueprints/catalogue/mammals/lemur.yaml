name: lemur
also: [ring-tailed lemur]
like: sitting body
colors: {coat: [light bluish grey, dark tan], ears: white, snout: black, rings: black, tail: white, eyes: orange, nose: dark bluish grey}
numbers: {tail: [18, 15.6, 19.2]}
parts:
  - {name: body, prism: [[-3, 0], [4, 0], [4, 3.6], [1, shoulders], [-3, shoulders]], x: 2}
  - {name: haunches, box: [[1, 3], [0, 4], [-1.2, 4]], round: 1.2, mirror: x}
  - {name: legs, color: legs, box: [[2, 3], [-3, -1], [0, shoulders - 1.2]], mirror: x}
  - {name: tail, color: tail, prism: [[3, 0], [6, 0], [8, 2.4], [8, tail - 2.4], [10, tail - 2.4], [10, tail - 4.8], [12, tail - 4.8], [12, tail - 1.2], [11, tail], [7, tail], [6, tail - 1.2], [6, 2.4], [3, 1.2]], x: 1}
  - {name: rings, paint: rings, only: tail, stripes: {axis: z, every: 2.4, width: 1.2}}
  - name: head
    parts:
      - {name: skull, box: [3, [-3, 2], 2.4], round: 0.9}
      - {name: snout, color: snout, box: [1, [-5, -2], [-2, -0.4]]}
      - {name: ears, color: ears, prism: [[2, 0.8], [4, 0.8], [5, 3.6], [4, 3.6], [2, 2.4]], y: [-1, 0], mirror: x}
      - {name: nose, color: nose, dot: [0, -5, -0.6], from: front, size: [2, 0.4]}
      - {name: face, paint: chest, only: skull, box: [3, [-3, -1], [-2.4, 1.6]]}
      - {name: eyes, picture: [kk..kk, ke..ek, ke..ek, kk..kk], key: {k: rings, e: eyes}, at: [0, -3, 0.4], size: [1, 0.4]}
