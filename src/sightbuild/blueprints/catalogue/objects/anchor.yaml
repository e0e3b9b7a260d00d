name: anchor
colors: {iron: [dark bluish grey, dark blue, bright light orange], stock: reddish brown, stand: [blue, tan]}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: arms, prism: [[0, 0.8], [3, 0.8], [6, 2.4], [7, 4.8], [9, 4.8], [7, 8.4], [4, 6], [5, 4.8], [4, 3.6], [0, 2.8]], y: 1, mirror: x}
  - {name: shank, box: [1, 1, [0.8, 15.6]]}
  - {name: stock, color: stock, box: [5, 1, [12, 13.2]]}
  - {name: ring, cylinder: [3, 1, [14.8, 20.4]], axis: y, hole: 0.5}
