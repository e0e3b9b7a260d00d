name: acorn
colors: {nut: [medium nougat, lime], cap: reddish brown, scales: dark brown, stalk: dark brown, leaf: green}
parts:
  - {name: leaf, color: leaf, prism: [[-8, 0], [-5, -3], [-3, -2], [-1, -5], [2, -3], [5, -4], [7, 0], [5, 4], [2, 3], [-1, 5], [-3, 2], [-5, 3]], z: [0, 0.8]}
  - {name: nut, turned: [[1.4, 0.8], [3.2, 2.8], [4, 5.2], [4, 8], [0, 8]]}
  - {name: cap, color: cap, turned: [[5, 7.6], [5, 9.2], [3, 11.2], [0, 11.2]]}
  - {name: scales, paint: scales, only: cap, box: [6, 6, [7.6, 8]]}
  - {name: stalk, color: stalk, box: [1, 1, [11.2, 13.6]], taper: 0.6}
