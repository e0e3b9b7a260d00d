name: hippo
also: [hippopotamus]
like: mammal body
colors: {coat: [light bluish grey, medium lavender, dark bluish grey], mouth: dark pink, teeth: white, nose: black}
numbers: {legs: [2, 1.6, 2.8], length: 12, width: 4, depth: [7.2, 6.4, 8], leg_width: 3, neck: -2}
places: {head: [0, head_y, head_z + 3.2, 5]}
drop: [neck]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2.2}
  - {name: tail, color: tail, box: [1, [5, 7], [back - 4, back - 2.4]]}
  - name: head
    parts:
      - {name: skull, box: [3, [-2, 3], [-3.6, 3.2]], round: 1.2}
      - {name: snout, color: snout, box: [4, [-7, -1], [-2, 1.2]], round: 1.2}
      - {name: ears, color: ears, box: [[2, 4], [0, 1], [2.8, 4.4]], round: 0.5, mirror: x}
      - {name: mouth, color: mouth, box: [3, [-5, -1], [-3.6, -2]]}
      - {name: jaw, box: [3, [-7, 2], [-4.4, -3.2]]}
      - {name: teeth, color: teeth, box: [[2, 3], [-7, -6], [-3.2, -2]], mirror: x}
      - {name: nose, color: nose, dot: [1.5, -7, 0], from: front, mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -2, 2], from: front, mirror: x}
