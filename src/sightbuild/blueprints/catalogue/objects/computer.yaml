name: computer
also: [desktop computer, pc, computer monitor]
near: [monitor]
colors: {case: [light bluish grey, black, white], screen: [blue, medium azure], keys: white, keyboard: dark bluish grey, window: white, desk: tan}
parts:
  - {name: desk, color: desk, box: [8, [-8, 3], [0, 0.4]]}
  - {name: foot, box: [3, [-1, 3], [0.4, 1.2]]}
  - {name: neck, box: [1, [0, 2], [1.2, 3.6]]}
  - {name: case, box: [7, [0, 2], [3.6, 13.2]]}
  - {name: screen, paint: screen, box: [6, [0, 1], [4.8, 12]]}
  - {name: window, paint: window, box: [[-4, 1], [0, 1], [7.2, 10.8]]}
  - {name: keyboard, color: keyboard, box: [[-7, 4], [-7, -2], [0.4, 1.2]]}
  - {name: keys, color: keys, box: [[-6, -5], [-6, -5], [1.2, 1.6]], row: [{count: 5, step: [2, 0, 0]}, {count: 2, step: [0, 2, 0]}]}
  - {name: mouse, box: [[5, 7], [-6, -3], [0.4, 1.6]]}
