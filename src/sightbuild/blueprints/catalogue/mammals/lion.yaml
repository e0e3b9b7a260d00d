name: lion
near: [wild animal, zoo animal, safari animal]
like: mammal body
colors: {coat: [bright light orange, tan, yellow], mane: [reddish brown, dark orange, dark orange], snout: white, nose: dark brown}
numbers: {legs: [3.6, 3.2, 4.8], length: 12, neck: 1.2, reach: 1, snout: 2, mane: [5, 5, 6]}
features: {mane: on}
places: {head: [0, head_y + 1, head_z + 2.4 + mane / 2, 6]}
parts:
  - {name: tail, color: tail, limb: [[0, 5, back - 1.2, 0.7], [0, 8, back - 1.2, 0.7], [0, 9, back + 1.6, 0.7]]}
  - {name: tuft, color: mane, box: [1, [8, 10], [back + 1.2, back + 3.2]], round: 0.6}
  - {name: paws, box: [[1, 3], [-7, -5], [0, 1.2]], copies: [[0, 10, 0]], mirror: x}
  - name: head
    parts:
      - name: skull
        parts:
          - {name: mane, if: mane, color: mane, cylinder: [mane, [-1, 3], mane + 0.2], axis: y, sides: 8}
          - {name: face, box: [3, [-2, 1], 2.4], round: 0.9}
      - {name: ears, color: ears, box: [[2, 4], [-2, 0], [2, 3.2]], mirror: x}
