name: pear
colors: {skin: [lime, yellow], stalk: reddish brown, leaf: green}
parts:
  - {name: skin, turned: [[3, 0], [5, 2.4], [5, 5.2], [3, 8.4], [2.4, 11.2], [1, 12.4]], smooth: yes}
  - {name: stalk, color: stalk, box: [[-1, 0], 1, [12, 15.2]]}
  - {name: leaf, color: leaf, prism: [[0, 12.8], [3, 12.8], [5, 15.2], [2, 15.2], [0, 14]], y: 1}
