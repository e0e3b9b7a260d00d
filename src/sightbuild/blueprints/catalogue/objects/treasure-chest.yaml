name: treasure chest
also: [chest, pirate chest]
near: [treasure]
colors: {wood: [reddish brown, dark red], bands: [bright light orange, light bluish grey], gold: yellow, lock: black, jewels: red}
features: {open: usually}
parts:
  - {name: wood, box: [6, 4, [0, 4.8]]}
  - {name: lid, unless: open, prism: [[-4, 4.8], [4, 4.8], [4, 6], [2, 8.4], [-2, 8.4], [-4, 6]], x: 6}
  - {name: open lid, if: open, prism: [[3, 4.8], [5, 4.8], [6, 6], [6, 10.8], [5, 12], [3, 12]], x: 6}
  - {name: bands, paint: bands, box: [[4, 5], 7, [0, 12]], mirror: x}
  - {name: gold, if: open, color: gold, box: [5, 3, [4, 7.2]], taper: [0.5, 0.4]}
  - {name: jewels, if: open, color: jewels, box: [[-2, -1], [-1, 0], [6.8, 8]], copies: [[3, 1, 0]]}
  - {name: plate, color: bands, box: [1, [-5, -3], [2.4, 4.8]]}
  - {name: lock, color: lock, dot: [0, -5, 3.4], from: front, size: [2, 0.8]}
