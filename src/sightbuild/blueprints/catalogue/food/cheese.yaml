name: cheese
colors: {cheese: [yellow, bright light yellow], holes: bright light orange, rind: red}
places: {top: [0, 3, 7.2, 6]}
parts:
  - {name: cheese, prism: [[-7, 0], [7, 0], [7, 7.2], [5, 7.2], [-7, 2.4]], x: 4}
  - {name: rind, paint: rind, box: [4, [6, 7], [0, 7.2]]}
  - {name: holes, paint: holes, box: [[3, 4], [1, 3], [2.4, 4]], copies: [[0, -5, -1.6]], mirror: x}
  - {name: top holes, paint: holes, box: [[-2, 0], [-2, 0], [3, 7]], copies: [[3, 4, 1]]}
