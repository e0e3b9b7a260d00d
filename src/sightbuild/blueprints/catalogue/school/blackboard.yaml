name: blackboard
also: [chalkboard]
near: [whiteboard, easel]
colors: {frame: medium nougat, board: [dark green, black], chalk: white}
parts:
  - {name: feet, box: [[6, 8], 3, [0, 1.2]], mirror: x}
  - {name: legs, box: [[6, 8], [0, 1], [1.2, 6]], mirror: x}
  - {name: frame, box: [8, [0, 1], [4.8, 15.6]]}
  - {name: ledge, box: [8, [-1, 1], [4.8, 5.6]]}
  - {name: board, paint: board, box: [7, 1, [6, 14.4]]}
  - {name: chalk, picture: [.w..ww...ww, w.w.w.w.w.., www.ww..w.., w.w.w.w.w.., w.w.ww...ww], key: {w: chalk}, at: [0.5, 0, 10.2], size: [1, 1.2]}
