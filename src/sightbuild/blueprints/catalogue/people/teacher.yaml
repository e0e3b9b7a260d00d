name: teacher
like: person body
colors: {shirt: [dark turquoise, dark red], trousers: dark bluish grey, board: dark green, frame: medium nougat, chalk: white}
features: {long hair: usually}
parts:
  - {name: floor, color: tan, box: [[-5, 18], [-3, 4], [0, 0.4]]}
  - {name: frame, color: frame, parts: [{box: [[6, 18], [1, 3], [6, 15.2]]}, {box: [[6, 7], [1, 3], [0, 6]], copies: [[11, 0, 0]]}]}
  - {name: board, paint: board, only: frame, box: [[7, 17], [1, 2], [6.8, 14.4]]}
  - {name: sums, picture: [w..w..ww, w.www..w, w..w..w., w.....ww], key: {w: chalk}, at: [12, 1, 10.8]}
