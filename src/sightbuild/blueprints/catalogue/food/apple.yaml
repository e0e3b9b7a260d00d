name: apple
near: [fruit]
colors: {skin: [red, lime, yellow], stalk: reddish brown, leaf: green, shine: white}
features: {leaf: usually}
places: {grip: [0, 0, 4]}
parts:
  - {name: skin, turned: [[3, 0], [5, 2.4], [6, 6], [5.2, 8.8], [3.4, 10], [1.6, 9.6], [0, 8.8]], smooth: yes}
  - {name: stalk, color: stalk, box: [[-1, 0], 1, [8.4, 13.2]]}
  - {name: leaf, if: leaf, color: leaf, prism: [[0, 10.8], [3, 10.8], [5, 13.2], [2, 13.2], [0, 12]], y: 1}
  - {name: shine, color: shine, dot: [-2.5, -5, 7.2], from: front, size: [1, 1.2]}
