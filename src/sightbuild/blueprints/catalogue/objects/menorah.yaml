name: menorah
also: [hanukkiah]
odd: x
colors: {metal: [bright light orange, light bluish grey], candles: [blue, white], flames: yellow}
parts:
  - {name: base, box: [3.5, 2, [0, 1.2]]}
  - {name: stem, box: [0.5, 1, [1.2, 10.8]]}
  - {name: inner arms, prism: [[0, 6], [3.5, 6], [4.5, 7.2], [4.5, 9.6], [3.5, 9.6], [3.5, 7.2], [2.5, 7.2], [2.5, 9.6], [1.5, 9.6], [1.5, 7.2], [0, 7.2]], y: 1, mirror: x}
  - {name: outer arms, prism: [[0, 3.2], [5.5, 3.2], [8.5, 5.6], [8.5, 9.6], [7.5, 9.6], [7.5, 6], [6.5, 6], [6.5, 9.6], [5.5, 9.6], [5.5, 4.8], [0, 4.8]], y: 1, mirror: x}
  - {name: candles, color: candles, box: [[1.5, 2.5], [-1, 0], [9.6, 12]], copies: [[2, 0, 0], [4, 0, 0], [6, 0, 0], [-2, 0, 1.2]], mirror: x}
  - {name: flames, color: flames, box: [[1.5, 2.5], [-1, 0], [12, 13.2]], copies: [[2, 0, 0], [4, 0, 0], [6, 0, 0], [-2, 0, 1.2]], mirror: x}
