name: rocking horse
colors: {coat: [white, tan], mane: reddish brown, saddle: [red, blue], rockers: red, eyes: black}
places: {back: [0, 1, 9.6, 4], seat: [0, 1, 9.6, 4]}
parts:
  - {name: rockers, color: rockers, prism: [[-9, 3.2], [-9, 2], [-5, 0], [5, 0], [9, 2], [9, 3.2], [5, 1.2], [-5, 1.2]], x: [1, 2], mirror: x}
  - {name: legs, box: [[1, 2], [3, 5], [1.2, 6]], mirror: xy}
  - {name: body, box: [2, 5, [5.6, 9.2]]}
  - {name: neck, box: [1, [-6, -3], [8, 14]]}
  - {name: head, prism: [[-10, 10.8], [-6, 10.8], [-5, 14], [-7, 14], [-10, 12.4]], x: 1}
  - {name: mane, color: mane, box: [1, [-4, -2], [9.2, 14.4]]}
  - {name: ears, box: [1, [-6, -5], [14, 15.2]]}
  - {name: tail, color: mane, box: [1, [4, 7], [6, 8.8]]}
  - {name: saddle, color: saddle, box: [2, [-1, 3], [7.2, 9.6]]}
  - {name: eyes, color: eyes, dot: [1, -6.5, 12.8], from: right, mirror: x}
