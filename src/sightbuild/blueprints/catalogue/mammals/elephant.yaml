name: elephant
also: [jumbo, african elephant, indian elephant, baby elephant]
like: mammal body
colors: {coat: [light bluish grey, dark bluish grey, medium blue], inner ears: [dark bluish grey, light bluish grey, bright pink], tusks: white, toes: white}
numbers: {legs: [4, 3.6, 4.8], length: 12, width: 4, depth: 7.2, leg_width: 3, neck: -1.2, trunk: [7.2, 6, 8]}
features: {tusks: usually, saddle: sometimes}
places: {head: [0, head_y, head_z + 3.2, 6], mouth: [0, head_y - 7, head_z - 5, 8]}
drop: [snout, nose, neck]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2}
  - {name: tail, color: tail, box: [1, [5, 7], [back - 6, back - 2]]}
  - {name: toes, picture: [t.t..t.t], key: {t: toes}, at: [0, -6, 0.4]}
  - name: head
    parts:
      - {name: skull, box: [3, [-3, 3], 3.2], round: 1.4}
      - {name: ears, color: ears, prism: [[2, 2.4], [4, 3.6], [7, 3.6], [8, 2.4], [8, -1.2], [6, -3.6], [4, -3.6], [2, -1.2]], y: [0, 1], mirror: x}
      - {name: inner ears, paint: inner ears, only: ears, box: [[4, 7], [0, 1], [-1.2, 2.4]], mirror: x}
      - {name: trunk, prism: [[-2, 1.2], [-3, 1.2], [-5, -1.2], [-5, 1.6 - trunk], [-7, 1.6 - trunk], [-7, 2.8 - trunk], [-8, 2.8 - trunk], [-8, 1.2 - trunk], [-7, -trunk], [-4, -trunk], [-3, 1.2 - trunk], [-3, -2.8], [-2, -2.8]], x: 1}
      - {name: tusks, if: tusks, color: tusks, prism: [[-1, -2], [-5, -2.4], [-7, -1.2], [-7, -2.4], [-5, -3.6], [-1, -3.2]], x: [2, 3], mirror: x}
      - {name: eyes, color: eyes, dot: [1.5, -3, 1.2], from: front, mirror: x}
