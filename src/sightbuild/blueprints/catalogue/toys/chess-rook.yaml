name: chess rook
also: [rook]
like: chess pawn
parts:
  - {name: base, turned: [[5, 0], [5, 1.2], [3.4, 3.6], [3, 9.6]]}
  - {name: collar, color: trim, cylinder: [4, 4, [9.6, 10.4]]}
  - {name: head, parts: [{cylinder: [4, 4, [10.4, 12.8]]}, {box: [1, [2, 4], [12.8, 14.4]], ring: {count: 4}}]}
