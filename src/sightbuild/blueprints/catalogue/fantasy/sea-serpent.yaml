name: sea serpent
also: [sea monster]
colors: {skin: [dark turquoise, green], fins: orange, water: blue, eyes: white, pupils: black}
parts:
  - {name: water, color: water, box: [4, 13, [0, 0.8]]}
  - {name: neck, box: [2, [-8, -4], [0.8, 12]]}
  - {name: head, box: [2, [-13, -4], [10.8, 14.4]], round: 0.8}
  - {name: hump, prism: [[-2, 0.8], [-2, 4], [0, 6.4], [4, 6.4], [6, 4], [6, 0.8], [4, 0.8], [4, 3.2], [0, 3.2], [0, 0.8]], x: 2}
  - {name: tail, prism: [[8, 0.8], [11, 0.8], [13, 6.8], [11, 5.6]], x: 1}
  - {name: fins, color: fins, box: [1, [-7, -4], [14.4, 16.8]], taper: [1, 0.4], copies: [[0, 8, -8]]}
  - {name: mouth, paint: red, box: [2, [-13, -9], [11.6, 12]]}
  - {name: eyes, picture: [kw], key: {k: pupils, w: eyes}, size: [1, 1.2], at: [2, -8, 13], from: right, mirror: x}
