name: wristwatch
also: [watch]
colors: {strap: [reddish brown, blue], case: bright light orange, face: white, hands: black}
parts:
  - {name: strap, box: [2, 13, [0, 0.8]]}
  - {name: case, color: case, cylinder: [5, 5, [0, 2]]}
  - {name: face, paint: face, cylinder: [4, 4, [1.6, 2]]}
  - {name: hands, paint: hands, prism: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]], z: [1.6, 2]}
  - {name: buckle, color: case, box: [3, [11, 13], [0, 1.2]]}
