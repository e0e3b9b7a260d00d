name: platypus
also: [duck-billed platypus, duckbill]
colors: {fur: [reddish brown, medium nougat], belly: tan, bill: [orange, dark bluish grey], feet: bill, tail: dark brown, eyes: black}
numbers: {bill: [5, 4, 6]}
places: {head: [0, -5, 6, 4], back: [0, 1, 5.6, 5]}
parts:
  - {name: body, box: [4, [-4, 6], [0.4, 5.6]], round: 2.2}
  - {name: head, box: [3, [-7, -2], [1.2, 6]], round: 1}
  - {name: belly, paint: belly, box: [4, 7, [0, 1.6]]}
  - {name: bill, color: bill, prism: [[2, -6], [3, -8], [3, -6 - bill], [2, -7 - bill], [-2, -7 - bill], [-3, -6 - bill], [-3, -8], [-2, -6]], z: [1.6, 2.8]}
  - {name: tail, color: tail, prism: [[2, 4], [3, 8], [3, 11], [2, 12], [-2, 12], [-3, 11], [-3, 8], [-2, 4]], z: [1.6, 2.8]}
  - {name: feet, color: feet, prism: [[2, -3], [6, -5], [6, -1], [2, -1]], z: [0, 0.8], copies: [[0, 6, 0]], mirror: x}
  - {name: nostrils, color: eyes, dot: [1.5, -5.5 - bill, 2.8], from: top, mirror: x}
  - {name: eyes, picture: [wk..kw], key: {w: white, k: eyes}, at: [0, -7, 4]}
