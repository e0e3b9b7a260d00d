name: llama
like: mammal body
colors: {coat: [white, tan, medium nougat], snout: [tan, white, tan], feet: dark tan, blanket: [red, dark turquoise, magenta], trim: [yellow, orange, medium azure]}
numbers: {legs: [4, 3.6, 4.8], neck: [6.4, 5.2, 7.6], reach: -1}
features: {blanket: usually}
places: {head: [0, head_y, head_z + 2, 4]}
parts:
  - {name: neck, box: [2, [-6, -2], [back - 3.6, head_z]], round: 0.8}
  - {name: feet, paint: feet, only: legs, box: [width, length, [0, 0.8]]}
  - {name: tail, color: tail, box: [1, [4, 7], [back - 2.4, back]], round: 0.8}
  - {name: blanket, if: blanket, paint: blanket, only: body, box: [3, [-1, 3], [legs + 1.2, back]]}
  - {name: trim, if: blanket, paint: trim, only: body, box: [3, [-1, 3], [legs + 1.2, legs + 2]]}
  - name: head
    parts:
      - {name: skull, box: [2, 2, 2], round: 0.6}
      - {name: snout, color: snout, box: [1, [-4, -1], [-1.6, 0]]}
      - {name: ears, color: ears, box: [[1, 2], [0, 1], [1.2, 4.8]], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -0.2], from: front, size: [2, 0.4]}
