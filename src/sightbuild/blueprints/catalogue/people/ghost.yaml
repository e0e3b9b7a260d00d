name: ghost
also: [spook, phantom]
colors: {sheet: [white, bright light blue], eyes: black, cheeks: bright pink}
places: {head: [0, 0, 14.4, 6], hand: [7, 0, 8, 8]}
parts:
  - {name: sheet, turned: [[5.4, 0], [4.2, 4.8], [4.2, 10.8], [3, 13.2], [1, 14.4]]}
  - {name: hem, cut: yes, box: [1, 6, [0, 1.2]], ring: {count: 4}}
  - {name: arms, prism: [[3, 5.6], [5, 6], [8, 9.6], [6, 9.6], [3, 8.4]], y: 1, mirror: x}
  - {name: eyes, color: eyes, dot: [2, -4, 10.2], from: front, size: [2, 2], mirror: x}
  - {name: mouth, color: eyes, dot: [0, -4, 6.8], from: front, size: [2, 2.4]}
  - {name: cheeks, color: cheeks, dot: [2.5, -4, 8.4], from: front, mirror: x}
