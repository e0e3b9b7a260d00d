name: watermelon slice
also: [slice of watermelon]
colors: {flesh: [red, dark pink], rind: green, pith: white, seeds: black}
parts:
  - {name: rind, color: rind, cylinder: [10, 2, [-0.8, 19.2]], axis: y}
  - {name: pith, paint: pith, cylinder: [9, 2, [0.8, 17.6]], axis: y}
  - {name: flesh, paint: flesh, cylinder: [8, 2, [1.6, 16.8]], axis: y}
  - {name: top, cut: yes, box: [11, 3, [9.6, 20]]}
  - {name: seeds, color: seeds, dot: [1.5, -2, 4.2], from: front, size: [1, 1.2], copies: [[3, 0, 2.4], [-1, 0, 3.6]], mirror: x}
  - {name: back seeds, color: seeds, dot: [1.5, 2, 4.2], from: back, size: [1, 1.2], copies: [[3, 0, 2.4]], mirror: x}
