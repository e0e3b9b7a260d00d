name: orange
also: [tangerine, satsuma, clementine]
colors: {peel: [orange, bright light orange], leaf: green, stalk: reddish brown}
places: {grip: [0, 0, 4]}
parts:
  - {name: peel, ball: [5, 5, [-0.4, 9.6]]}
  - {name: stalk, color: stalk, box: [1, 1, [9.2, 10]]}
  - {name: leaf, color: leaf, prism: [[0, -1], [2, -2], [5, 0], [2, 2], [0, 1]], z: [9.2, 10]}
