name: jigsaw piece
also: [puzzle piece]
near: [puzzle]
colors: {piece: [red, blue, yellow]}
parts:
  - {name: stand, color: white, box: [7, 3, [0, 0.8]]}
  - {name: piece, box: [6, 1, [0.8, 12.8]]}
  - {name: tabs, cylinder: [2.5, 1, [12, 17.2]], axis: y, copies: [[7.5, 0, -7.6]]}
  - {name: socket, cut: yes, cylinder: [[-7, -2], 2, [4.4, 9.2]], axis: y}
