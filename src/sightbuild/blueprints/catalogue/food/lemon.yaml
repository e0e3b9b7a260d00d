name: lemon
colors: {peel: [yellow, lime], leaf: green, stalk: reddish brown}
parts:
  - {name: peel, turned: [[0.8, -8], [1.4, -6.6], [3.6, -4], [4.2, 0], [3.6, 4], [1.4, 6.6], [0.8, 8]], axis: x, at: [0, 0, 3.6]}
  - {name: stalk, color: stalk, box: [[6, 7], 1, [4, 6.4]]}
  - {name: leaf, color: leaf, prism: [[6, 5.6], [7, 6.4], [5, 9.6], [2, 9.6], [3, 7.2]], y: 1}
