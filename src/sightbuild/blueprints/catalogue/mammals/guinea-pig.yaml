name: guinea pig
also: [cavy]
colors: {fur: [dark orange, medium nougat, light bluish grey], patches: white, rump: [dark brown, black, dark bluish grey], skin: bright pink, ears: rump, eyes: black}
numbers: {length: [8, 6, 9]}
places: {head: [0, -4, 6.8, 5], back: [0, 2, 7.2, 5]}
parts:
  - {name: body, box: [4, [-4, length], [-0.4, 7.2]], round: 2.6}
  - {name: head, prism: [[-2, 0.8], [-7, 0.8], [-9, 2], [-9, 3.6], [-6, 6.4], [-2, 6.8]], x: 3}
  - {name: patches, paint: patches, box: [4, [-2, 2], [0, 8]]}
  - {name: blaze, paint: patches, box: [1, [-9, -2], [0, 8]]}
  - {name: chin, paint: patches, box: [3, [-9, -6], [0, 2.8]]}
  - {name: rump, paint: rump, box: [4, [length - 3, length], [0, 8]]}
  - {name: ears, color: ears, box: [[2, 5], [-4, -2], [5.6, 6.8]], round: 0.5, mirror: x}
  - {name: feet, color: skin, box: [[2, 4], [-5, -2], [0, 0.8]], copies: [[0, length, 0]], mirror: x}
  - {name: nose, color: skin, dot: [0, -9, 3.2], from: front, size: [2, 0.8]}
  - {name: eyes, color: eyes, dot: [3, -6.5, 4.2], from: right, size: [1, 1.2], mirror: x}
