name: chessboard
also: [chess set, checkerboard]
colors: {frame: reddish brown, light squares: tan, dark squares: dark brown, white pieces: white, black pieces: black}
parts:
  - {name: frame, box: [9, 9, [0, 0.8]]}
  - {name: board, color: light squares, box: [8, 8, [0.8, 1.2]]}
  - {name: squares, paint: dark squares, only: board, checks: 2}
  - {name: white pieces, color: white pieces, box: [[-8, -7], [-8, -7], [1.2, 3.6 + 1.2 * (3.5 - abs(i - 3.5)) / 2]], row: {count: 8, step: [2, 0, 0]}}
  - {name: black pieces, color: black pieces, box: [[-8, -7], [7, 8], [1.2, 3.6 + 1.2 * (3.5 - abs(i - 3.5)) / 2]], row: {count: 8, step: [2, 0, 0]}}
  - {name: pawns, color: [white pieces, black pieces], copies: [[0, 11, 0]], parts: [{box: [[-8, -7], [-6, -5], [1.2, 2.4]], row: {count: 8, step: [2, 0, 0]}}]}
