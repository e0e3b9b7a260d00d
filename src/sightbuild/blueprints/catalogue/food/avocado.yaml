name: avocado
colors: {skin: dark green, flesh: lime, stone: reddish brown}
parts:
  - {name: skin, prism: [[0, 0], [3, 0], [5, 2.4], [5, 6], [3, 10.8], [2, 13.2], [0, 13.2]], y: [-1, 2], mirror: x}
  - {name: flesh, paint: flesh, prism: [[0, 0.8], [3, 1.2], [4, 2.4], [4, 6], [2, 10.8], [1, 12], [0, 12]], y: [-1, 0], mirror: x}
  - {name: stone, color: stone, ball: [2, [-3, 1], [2.4, 6.8]]}
