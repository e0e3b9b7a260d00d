name: horseshoe
colors: {iron: [light bluish grey, bright light orange, dark bluish grey], nails: black, base: green}
parts:
  - {name: base, color: base, box: [4, 3, [0, 0.8]]}
  - {name: shoe, prism: [[0, 0.8], [3, 0.8], [6, 3.2], [7, 6], [7, 9.2], [6, 12], [7, 12], [7, 13.6], [3, 13.6], [3, 12], [4, 9.2], [4, 6], [2, 3.6], [0, 3.6]], y: 1, mirror: x}
  - {name: nails, color: nails, dot: [5.5, -1, 9.2], from: front, copies: [[0, 0, -2.8], [-2, 0, -6]], mirror: x}
