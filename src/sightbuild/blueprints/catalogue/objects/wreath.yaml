name: wreath
also: [christmas wreath]
colors: {leaves: [green, dark green], berries: [red, yellow], bow: red, base: white}
parts:
  - {name: base, color: base, box: [4, 3, [0, 0.8]]}
  - {name: ring, cylinder: [7, 1, [0.4, 14.4]], axis: y, hole: 0.55}
  - {name: berries, color: berries, dot: [5.5, -1, 7.2], from: front, size: [1, 1.2], copies: [[-1, 0, 3.6], [-4, 0, 5.6]], mirror: x}
  - {name: bow, color: bow, prism: [[0, 0.8], [4, 0.8], [4, 4.8], [1, 3.2], [0, 3.2]], y: [-2, 0], mirror: x}
