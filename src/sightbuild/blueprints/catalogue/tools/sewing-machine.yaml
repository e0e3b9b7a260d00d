name: sewing machine
colors: {body: [white, black, bright pink], base: dark turquoise, metal: dark bluish grey, thread: [red, yellow, blue], cloth: dark pink}
parts:
  - {name: base, color: base, box: [8, 4, [0, 1.6]]}
  - {name: pillar, box: [[3, 7], 2, [1.6, 9]]}
  - {name: arm, box: [[-7, 7], 2, [7.2, 10.8]], round: 0.8}
  - {name: head, box: [[-7, -4], 2, [5.6, 9]]}
  - {name: cloth, color: cloth, box: [[-8, -2], [-4, 3], [1.6, 2]]}
  - {name: needle, color: metal, box: [[-6, -5], [-1, 0], [2, 6]]}
  - {name: foot, color: metal, box: [[-6, -5], [-2, 0], [2, 2.4]]}
  - {name: wheel, color: metal, cylinder: [[7, 8], 2, [6.4, 10.4]], axis: x}
  - {name: spool, color: thread, box: [[2, 4], 1, [10.8, 13.2]]}
  - {name: pin, color: metal, box: [[2, 4], 1, [13.2, 13.6]]}
  - {name: dial, color: base, dot: [5, -2, 8.4], size: [2, 1.6], from: front}
  - {name: stitches, color: thread, dot: [-1, -2, 9], size: [6, 0.4], from: front}
