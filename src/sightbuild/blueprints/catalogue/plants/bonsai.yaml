name: bonsai
also: [bonsai tree]
colors: {leaves: [green, red, bright pink], highlights: [bright green, orange, white], trunk: reddish brown, pot: [dark blue, black, dark turquoise], moss: olive green}
parts:
  - {name: pot, color: pot, parts: [{box: [[3, 5], [1, 3], [0, 0.4]], mirror: xy}, {box: [6, 4, [0.4, 2.4]]}]}
  - {name: moss, color: moss, box: [5, 3, [2, 2.8]]}
  - {name: trunk, color: trunk, prism: [[-3, 2.8], [2, 2.8], [1, 4], [3, 6.4], [6, 7.2], [6, 8.4], [2, 8], [0, 10], [1, 13], [-1, 13], [-2, 10.4], [-6, 10.4], [-6, 9.2], [-2, 8.8], [0, 6.8], [-2, 4.4]], y: 1}
  - {name: leaves, color: [leaves, leaves, highlights], turned: [[3.4, 0], [3.2, 1.2], [1.6, 2.4], [0, 2.4]], at: [6, 0, 8.4], copies: [[-11, 0, 2], [-6, 0, 4.4]]}
