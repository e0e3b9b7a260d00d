name: deer
also: [stag, buck, red deer]
like: hoofed body
colors: {coat: [medium nougat, dark orange, reddish brown], belly: white, tail: white, spots: white, antlers: [dark brown, tan, tan], nose: black}
numbers: {legs: [6, 4.8, 7.2], length: 10, depth: 4, neck: 4}
features: {antlers: usually, spots: on}
parts:
  - name: legs
    parts:
      - {name: shins, box: [[1.5, 2.5], [4, 5], [0, legs + 2]]}
      - {name: thighs, prism: [[4, legs - 2.4], [5, legs - 2.4], [5, legs + 2], [3, legs + 2], [3, legs]], x: [1.5, 2.5]}
  - {name: neck, prism: [[-5, back - 3.2], [-2, back - 1.2], [-2, back], [-3, head_z], [-6, head_z], [-6, back - 0.8]], x: 1.5}
  - {name: tail, color: tail, box: [0.5, [4, 6], [back - 1.2, back + 0.8]]}
  - {name: spots, if: spots, picture: [s.s.s, ....., .s.s.], key: {s: spots}, at: [2.5, 1.5, back - 1.8], from: right, size: [1, 0.4], mirror: x}
  - {name: throat, paint: belly, only: neck, box: [1.5, [-6, -5], [0, head_z - 1.2]]}
  - name: head
    parts:
      - {name: skull, prism: [[2, 2], [-2, 2], [-3, 0.4], [-5, 0], [-5, -1.2], [2, -1.2]], x: 1.5}
      - {name: snout, color: nose, dot: [0, -5, -0.4], from: front}
      - {name: ears, color: ears, prism: [[1, 0.4], [3.5, 0.8], [4.5, 2], [1, 1.6]], y: [1, 2], mirror: x}
      - name: antlers
        if: antlers
        color: antlers
        mirror: x
        parts:
          - {name: beam, limb: [[1, 0.5, 1.6, 0.55], [1, 0.5, 3.2, 0.55], [4, 0.5, 4.8, 0.55], [5, 0.5, 8, 0.55]]}
          - {name: tines, box: [[1.5, 2.5], [0, 1], [3.6, 6.8]]}
