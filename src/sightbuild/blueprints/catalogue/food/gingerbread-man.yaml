name: gingerbread man
colors: {dough: medium nougat, icing: white, buttons: [red, green], eyes: black}
parts:
  - {name: dough, prism: [[0, 3.6], [2, 0], [5, 0], [3, 6], [3, 8.4], [7, 8.4], [7, 10.8], [2, 10.8], [4, 13.2], [4, 15.6], [2, 18], [0, 18]], y: [-1, 2], mirror: x}
  - {name: icing, paint: icing, box: [[5, 6], 2, [8.4, 10.8]], mirror: x}
  - {name: cuffs, paint: icing, box: [5, 2, [1.2, 1.6]]}
  - {name: buttons, color: buttons, dot: [0, -1, 5.6], from: front, size: [2, 0.8], row: {count: 3, step: [0, 0, 1.8]}}
  - {name: face, picture: [k..k, ...., w..w, .ww.], key: {k: eyes, w: icing}, at: [0, -1, 14]}
