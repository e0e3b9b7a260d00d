name: chess pawn
also: [pawn, chess piece]
colors: {piece: [white, black], trim: bright light orange, felt: green}
parts:
  - {name: base, turned: [[5, 0], [5, 1.2], [3, 3.6], [1.6, 8.4]]}
  - {name: felt, paint: felt, box: [5, 5, [0, 0.4]]}
  - {name: collar, color: trim, cylinder: [3, 3, [8.4, 9.2]]}
  - {name: head, ball: [3, 3, [8.8, 14.8]]}
