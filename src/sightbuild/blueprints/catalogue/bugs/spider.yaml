name: spider
near: [tarantula, black widow]
colors: {body: [black, dark brown, dark purple], legs: [black, reddish brown, black], marks: [red, orange, lime], eyes: white, fangs: white}
numbers: {knees: [7.2, 6, 8.4]}
places: {head: [0, -3, 5.6, 4], back: [0, 5, 8, 4]}
parts:
  - {name: legs, color: legs, prism: [[1, 2.4], [3, 2.4], [6, knees - 1.6], [7, knees - 1.6], [9, 2.4], [9, 0], [10, 0], [10, 3.2], [8, knees], [5, knees], [2, 3.6], [1, 3.6]], y: [-5, -4], row: {count: 4, step: [0, 2, 0]}, scale: [1 - abs(i - 1.5) * 0.2 + 0.2, 1, 1], pivot: [0, 0, 0], at: [0, i - 1 - whole(i / 3), 0], mirror: x}
  - {name: body, box: [2, [-6, 3], [1.6, 4.8]]}
  - {name: abdomen, ball: [4, [2, 11], [0, 8]]}
  - {name: marks, paint: marks, only: abdomen, prism: [[-2, 4], [2, 4], [0.6, 6.5], [2, 9], [-2, 9], [-0.6, 6.5]], z: [5, 9]}
  - {name: head, box: [2, [-8, -4], [1.6, 5.6]], round: 0.6}
  - {name: fangs, color: fangs, box: [[1, 2], [-8, -7], [0, 2]], mirror: x}
  - {name: eyes, picture: [w..w, r..r], key: {w: eyes, r: marks}, at: [0, -8, 4]}
