name: blueberry
near: [plum]
colors: {skin: [dark blue, dark purple], tuft: blue, leaf: green}
parts:
  - {name: skin, ball: [5, 5, [-0.8, 8.4]]}
  - {name: tuft, color: tuft, cylinder: [2, 2, [7.6, 9.2]], hole: 0.5}
  - {name: leaf, color: leaf, prism: [[1, -1], [5, -6], [8, -7], [7, -3], [3, 1]], z: [0, 0.8]}
