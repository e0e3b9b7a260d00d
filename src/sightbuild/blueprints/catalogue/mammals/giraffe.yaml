name: giraffe
like: mammal body
colors: {coat: [yellow, bright light orange, tan], spots: [dark orange, reddish brown, dark orange], mane: reddish brown, tail: mane, feet: dark brown, snout: tan, nose: reddish brown}
numbers: {legs: [7.2, 6, 8.4], length: 8, width: 2, depth: 4.4, leg_width: 1, neck: [9.2, 7.2, 10.8], reach: 0}
features: {spots: on}
places: {head: [0, head_y, head_z + 1.6, 4]}
parts:
  - {name: body, prism: [[-4, legs], [4, legs], [4, back - 1.2], [-1, back], [-4, back]], x: 2}
  - {name: neck, box: [1, [-4, -1], [back - 2, head_z]], taper: [1, 0.67], lean: [0, -1.5]}
  - {name: tail, color: tail, prism: [[3, back - 1.6], [5, back - 1.6], [5, back - 6], [4, back - 6], [4, back - 2.4], [3, back - 2.4]], x: 1}
  - {name: spots, if: spots, paint: spots, only: [body, neck], spots: {every: 2.6, size: 1.8}}
  - {name: mane, color: mane, prism: [[-1, back], [0, back], [-2, head_z], [-3, head_z]], x: 1}
  - name: head
    parts:
      - {name: skull, box: [2, [-2, 1], [-1.2, 1.6]], round: 0.6}
      - {name: snout, color: snout, box: [1, [-5, -1], [-1.2, 0.4]], round: 0.5}
      - {name: ears, color: ears, box: [[1, 4], [0, 1], [0.8, 1.6]], mirror: x}
      - {name: horns, color: mane, box: [[1, 2], [-1, 0], [1.2, 3.2]], mirror: x}
      - {name: nose, color: nose, dot: [0, -5, 0], from: front, size: [2, 0.4]}
