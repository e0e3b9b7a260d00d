name: chess king
like: chess pawn
parts:
  - {name: base, turned: [[5, 0], [5, 1.2], [3, 3.6], [1.8, 12]]}
  - {name: collar, color: trim, cylinder: [3, 3, [12, 12.8]]}
  - {name: head, cylinder: [2, 2, [12.8, 16.4]], taper: 1.5}
  - {name: cross, color: trim, parts: [{box: [1, 1, [16.4, 21.2]]}, {box: [3, 1, [18.8, 20]]}]}
