name: arcade machine
also: [arcade cabinet]
colors: {side: dark purple, body: black, sign: yellow}
parts:
  - {name: body, color: body, box: [4, [-3, 4], [0, 8.4]]}
  - {name: panel, color: blue, box: [4, [-6, 0], [7.2, 8.4]]}
  - {name: screen, color: body, box: [4, [-1, 4], [8.4, 16]]}
  - {name: sign, color: sign, box: [4, [-3, 4], [16, 18.4]]}
  - {name: sides, color: side, prism: [[4, 0], [-3, 0], [-3, 5], [-6, 7.2], [-6, 8.4], [-1, 9.2], [-1, 14.4], [-3, 16], [-3, 18.4], [4, 18.4]], x: [4, 5], mirror: x}
  - {name: stick, color: black, box: [[-3, -2], [-5, -4], [8.4, 10]]}
  - {name: knob, color: red, box: [[-3, -2], [-5, -4], [10, 10.8]]}
  - {name: buttons, color: [yellow, red], box: [[0, 1], [-5, -4], [8.4, 8.8]], copies: [[2, 0, 0]]}
  - {name: game, picture: [.g..g., gggggg, g.gg.g, gggggg, g....g, ......, ..ww..], key: {g: lime, w: white}, at: [0, -1, 12.4]}
  - {name: slots, color: orange, dot: [1.5, -3, 4], size: [1, 1.2], from: front, mirror: x}
  - {name: logo, color: red, dot: [0, -3, 17.2], size: [6, 0.8], from: front}
