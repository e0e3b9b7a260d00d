name: slide
also: [playground slide]
colors: {chute: [yellow, red], sides: [red, yellow], frame: [blue, green], grass: green}
places: {top: [0, 4, 8, 4], seat: [0, 4, 8, 4]}
parts:
  - {name: grass, color: grass, box: [4, [-12, 9], [0, 0.8]]}
  - {name: chute, prism: [[-10, 0.8], [-6, 0.8], [2, 5.6], [2, 8]], x: 2}
  - {name: sides, color: sides, prism: [[-11, 0.8], [-6, 0.8], [2, 5.6], [2, 9.2], [-10, 2], [-11, 2]], x: [2, 3], mirror: x}
  - {name: posts, color: frame, box: [[2, 3], [2, 3], [0.8, 11.6]], copies: [[0, 4, 0]], mirror: x}
  - {name: platform, color: frame, box: [3, [1, 7], [7.2, 8]]}
  - {name: rails, color: frame, box: [[2, 3], [2, 7], [11.6, 12.4]], mirror: x}
  - {name: ladder, color: chute, box: [3, [6, 7], [2, 2.4]], row: {count: 3, step: [0, 0, 1.6]}}
