name: mango
colors: {skin: bright light orange, blush: red, leaf: green}
parts:
  - {name: skin, ball: [7, 4, [-0.8, 8.8]]}
  - {name: blush, paint: blush, ball: [[1, 10], 6, [2.4, 11]]}
  - {name: leaf, color: leaf, box: [[1, 6], 1, [7.6, 8.8]]}
