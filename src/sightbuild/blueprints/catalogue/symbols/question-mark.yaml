name: question mark
colors: {mark: [red, blue, yellow], stand: white}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 1.2]]}
  - {name: point, box: [1, 1, [1.2, 3.6]]}
  - {name: gap, color: stand, box: [1, [0, 1], [3.6, 6]]}
  - {name: hook, prism: [[-1, 6], [1, 6], [1, 8.4], [4, 10.8], [4, 15.6], [2, 18], [-2, 18], [-4, 15.6], [-4, 13.2], [-2, 13.2], [-2, 15.6], [2, 15.6], [2, 12], [-1, 9.6]], y: 1}
