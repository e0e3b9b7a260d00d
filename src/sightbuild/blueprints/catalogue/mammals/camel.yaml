name: camel
also: [bactrian camel]
like: hoofed body
colors: {coat: [medium nougat, tan, dark tan], feet: dark tan, snout: [tan, dark tan, tan], ears: reddish brown, tail: ears, nose: dark brown}
numbers: {legs: [7.2, 6, 8.4], depth: 4, neck: 4, reach: 4, humps: [2, 1, 2]}
places: {back: [0, 0, back + 3.6, 4]}
parts:
  - name: legs
    parts:
      - {name: shins, box: [[1.5, 2.5], [4, 5], [0, legs + 2]]}
      - {name: thighs, prism: [[4, legs - 3.2], [5, legs - 3.2], [6, legs], [6, legs + 2], [3, legs + 2], [3, legs]], x: [1.5, 2.5]}
      - {name: pads, box: [[0.5, 2.5], [4, 6], [0, 0.8]]}
  - {name: neck, prism: [[-5, back - 3.6], [-8, back - 3.6], [-11, back - 1.2], [-11, head_z], [-8, head_z], [-8, back], [-7, back - 0.8], [-5, back - 0.8]], x: 1.5}
  - {name: tail, color: tail, box: [0.5, [5, 7], [back - 4, back - 1.2]]}
  - {name: saddle, if: saddle, color: saddle, box: [2.5, 1, [back - 2.4, back + 0.8]]}
  - {name: humps, box: [2.5, [-5, -1], [back - 1.2, back + 3.6]], taper: 0.4, row: {count: humps, to: [0, 6, 0]}}
  - name: head
    parts:
      - {name: skull, prism: [[2, 1.6], [-1, 1.6], [-2, 0.8], [-4, 0.8], [-4, -1.2], [2, -1.2]], x: 1.5}
      - {name: snout, paint: snout, only: skull, box: [2, [-4, -2], 2]}
      - {name: ears, color: ears, box: [[0.5, 2.5], [1, 2], [1.2, 2]], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, 0.2], from: front, size: [1, 0.4]}
      - {name: eyes, color: eyes, dot: [1.5, -0.5, 0.8], from: right, mirror: x}
