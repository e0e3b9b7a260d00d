name: mailbox
also: [letterbox, mail box]
colors: {box: [blue, light bluish grey, black], flag: red, post: reddish brown, grass: green, letter: white, door: [medium blue, dark bluish grey, dark bluish grey]}
numbers: {post: [8, 6.8, 9.2]}
features: {flag: on}
parts:
  - {name: grass, color: grass, box: [3, 4, [0, 0.8]]}
  - {name: post, color: post, box: [1, 1, [0.8, post]]}
  - {name: bracket, color: post, prism: [[-1, post - 2.4], [1, post - 2.4], [3, post], [-3, post]], x: 1}
  - {name: box, prism: [[-3, post], [3, post], [3, post + 3.6], [2, post + 4.8], [1, post + 5.2], [-1, post + 5.2], [-2, post + 4.8], [-3, post + 3.6]], y: 5}
  - {name: opening, cut: yes, box: [2, [-5, -1], [post + 0.8, post + 4]]}
  - {name: door, color: door, box: [2, [-8, -4], [post + 0.4, post + 0.8]]}
  - {name: letter, color: letter, box: [[-1, 2], [-6, -2], [post + 0.8, post + 2]]}
  - {name: flag, if: flag, color: flag, box: [[2, 4], [-2, -1], [post + 1.2, post + 2.4]]}
  - {name: flag, if: flag, color: flag, prism: [[-2, post + 2.4], [-1, post + 2.4], [-1, post + 6], [2, post + 6], [2, post + 8.4], [-2, post + 8.4]], x: [3, 4]}
