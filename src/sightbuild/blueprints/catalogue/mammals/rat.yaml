name: rat
also: [brown rat]
near: [possum, opossum]
like: mouse
colors: {fur: [dark tan, dark bluish grey, white], skin: light nougat, eyes: [black, black, red], whiskers: [black, white, black], teeth: white}
parts:
  - {name: body, prism: [[-3, 0.8], [8, 0], [9, 2.4], [8, 5.2], [5, 6.8], [1, 6.4], [-3, 5.2]], x: 3}
  - {name: tail, color: skin, limb: [[0, 8, 0.4, 0.7], [0, 13, 0.4, 0.7], [3, 14.5, 0.4, 0.7], [6, 12, 0.4, 0.6], [6.5, 14 - tail, 0.4, 0.6]]}
  - name: head
    parts:
      - {name: snout, prism: [[-1, 1.6], [-2, 1.6], [-6, -0.4], [-6, -1.6], [-1, -2.4]], x: 1}
      - {name: nose, color: nose, box: [1, [-7, -5], [-1.2, -0.4]]}
      - {name: ears, box: [[2, 4], [0, 1], [1.2, 4]], round: 0.5, mirror: x}
      - {name: inner ears, color: skin, dot: [3, 0, 2.8], from: front, size: [2, 1.6], mirror: x}
      - {name: teeth, color: teeth, box: [1, [-6, -5], [-2.4, -1.6]]}
