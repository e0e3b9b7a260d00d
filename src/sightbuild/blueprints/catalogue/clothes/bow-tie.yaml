name: bow tie
near: [hair bow]
colors: {bow: [red, blue, bright pink], knot: [dark red, dark blue, dark pink], spots: white}
places: {grip: [0, 0, 1, 14]}
features: {spots: usually}
parts:
  - {name: bow, prism: [[0, 2.4], [5, 0], [7, 0], [7, 7.2], [5, 7.2], [0, 4.8]], y: 2, mirror: x}
  - {name: knot, color: knot, box: [1, [-3, 2], [2, 5.2]]}
  - {name: spots, if: spots, color: spots, dot: [5.5, -2, 2], from: front, copies: [[0, 0, 3.2], [-2, 0, 1.6]], mirror: x}
