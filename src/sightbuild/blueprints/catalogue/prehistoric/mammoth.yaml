name: mammoth
also: [woolly mammoth, wooly mammoth]
like: elephant
colors: {coat: [reddish brown, dark orange], fringe: [dark brown, reddish brown], ears: fringe, toes: tan}
numbers: {depth: 8, neck: -0.4, trunk: [8.4, 7.2, 9.2]}
features: {tusks: on, saddle: off}
drop: [inner ears]
parts:
  - {name: hump, box: [3, [-6, 1], [back - 2, back + 1.6]], round: 1.8}
  - {name: fringe, color: fringe, box: [[3, 5], [-5, -3], [legs - 1.2, legs + 2]], row: {count: 4, step: [0, 3, 0]}, mirror: x}
  - name: head
    parts:
      - {name: ears, color: ears, box: [[2, 5], [0, 1], [-1.2, 1.6]], round: 0.5, mirror: x}
      - {name: tuft, color: fringe, box: [2, 2, [2.8, 4.4]], round: 1}
      - {name: tusks, if: tusks, color: tusks, prism: [[-1, -1.6], [-3, -1.6], [-5, -4], [-8, -4], [-10, -2], [-10, 0.8], [-11, 0.8], [-11, -2.8], [-9, -5.2], [-4, -5.2], [-1, -2.8]], x: [2, 3], mirror: x}
