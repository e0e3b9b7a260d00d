name: chess knight
colors: {piece: [black, white], trim: bright light orange, mane: dark bluish grey, eyes: [white, black]}
parts:
  - {name: base, turned: [[5, 0], [5, 1.2], [4, 2.4], [3.4, 3.6]]}
  - {name: trim, paint: trim, box: [5, 5, [1.2, 1.6]]}
  - {name: head, prism: [[-3, 3.6], [3, 3.6], [3, 12], [1, 15.6], [-2, 15.6], [-7, 10.8], [-7, 9.6], [-5, 8.4], [-2, 10.8], [-1, 9.6], [-3, 6]], x: 2}
  - {name: mane, color: mane, prism: [[2, 4.8], [4, 4.8], [4, 12], [2, 15.6], [1, 15.6]], x: 1}
  - {name: ears, box: [[1, 2], [-1, 0], [15.6, 17.2]], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -1.5, 13.2], from: right, mirror: x}
