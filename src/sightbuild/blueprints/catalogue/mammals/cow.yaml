name: cow
also: [dairy cow, cattle, moo cow, heifer]
near: [calf, farm animal]
like: mammal body
colors: {coat: white, spots: [black, reddish brown, dark orange], ears: spots, tail: spots, snout: bright pink, udder: bright pink, feet: dark bluish grey, horns: dark tan, bell: yellow}
numbers: {legs: [4, 3.6, 4.8], length: 12, depth: 6, neck: 0.4, reach: 2}
features: {spots: on, horns: usually, bell: sometimes}
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 1.2}
  - name: spots
    if: spots
    parts:
      - {name: shoulder patch, paint: spots, only: body, ball: [5, [-5, 0], [back - 3.6, back + 2]]}
      - {name: flank patch, paint: spots, only: [body, legs], ball: [6, [1, 5], [legs + 0.4, legs + 4.4]]}
      - {name: rump patch, paint: spots, only: body, box: [2, [3, 6], [back - 0.8, back]]}
  - {name: tail, color: tail, prism: [[5, back - 0.8], [7, back - 0.8], [7, back - 6], [6, back - 6], [6, back - 2], [5, back - 2]], x: 1}
  - {name: udder, color: udder, box: [2, [0, 3], [legs - 1.2, legs + 0.4]]}
  - {name: bell, if: bell, color: bell, box: [1, [-8, -6], [back - 4.4, back - 2.8]]}
  - name: head
    parts:
      - {name: snout, color: snout, box: [3, [-4, -1], [-2.8, -0.4]], round: 0.7}
      - {name: ears, color: ears, box: [[2, 5], [0, 1], [0.4, 1.6]], mirror: x}
      - {name: nose, color: nose, dot: [1.5, -4, -1.2], from: front, mirror: x}
      - {name: horns, if: horns, color: horns, box: [[2, 3], [-1, 0], [1.2, 4.4]], mirror: x}
      - {name: forelock, color: spots, box: [1, [-2, 1], [1.6, 2.8]]}
