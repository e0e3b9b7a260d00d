name: Christmas cracker
colors: {paper: [red, green], bands: bright light orange, star: white}
parts:
  - {name: paper, cylinder: [5, 3, [-0.4, 5.6]], axis: x}
  - {name: bands, color: bands, box: [[5, 7], 1, [1.6, 4]], mirror: x}
  - {name: ends, cylinder: [[7, 11], 3, [-0.4, 5.6]], axis: x, mirror: x}
  - {name: star, picture: [.ww., wwww, .ww.], key: {w: star}, at: [0, -3, 2.8]}
