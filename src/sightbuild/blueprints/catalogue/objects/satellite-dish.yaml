name: satellite dish
also: [radio telescope]
colors: {dish: white, stand: dark bluish grey, feed: red}
parts:
  - {name: base, color: stand, box: [4, [-3, 5], [0, 1.2]]}
  - {name: tower, color: stand, box: [2, [0, 4], [1.2, 9]]}
  - name: head
    turn: {x: 45}
    at: [0, 1, 9]
    parts:
      - {name: dish, color: dish, turned: [[0, -1.2], [3, -0.8], [6, 0.6], [8, 2.4], [8, 3.6], [7, 3.6], [5, 2], [2.5, 1], [0, 0.8]]}
      - {name: arm, color: stand, limb: [[0, 0, 0, 1.1], [0, 0, 7, 1]]}
      - {name: feed, color: feed, ball: [0, 0, 7.5, 1.5]}
