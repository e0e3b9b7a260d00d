name: red panda
also: [lesser panda]
like: low body
colors: {coat: [dark orange, orange], legs: black, belly: black, snout: white, ears: white, rings: tan}
numbers: {legs: [2.4, 2, 3.2], length: 10, depth: 4.8, neck: 0.4, snout: 1}
parts:
  - {name: tail, color: tail, prism: [[3, back - 1.2], [7, back - 0.4], [13, back + 0.8], [14, back - 0.8], [13, back - 2.8], [7, back - 3.6], [3, back - 3.2]], x: 2}
  - {name: rings, paint: rings, only: tail, box: [2, [6, 14], [0, 12]], stripes: {axis: y, every: 3, width: 1}}
  - name: head
    parts:
      - {name: skull, box: [4, [-2, 3], 2.4], round: 1.3}
      - {name: ears, color: ears, prism: [[2, 1.6], [4, 1.2], [5, 4], [4, 4], [2, 2.8]], y: [0, 1], mirror: x}
      - {name: cheeks, picture: [..w..w.., ........, ........, ww....ww, ww....ww, .w....w.], key: {w: snout}, at: [0, -2, 0.4], size: [1, 0.4]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.4], from: front, mirror: x}
