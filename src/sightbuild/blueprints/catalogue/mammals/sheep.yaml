name: sheep
also: [ewe, baa lamb]
near: [lamb]
like: mammal body
main: wool
colors: {wool: [white, tan, light bluish grey], coat: wool, face: [dark bluish grey, dark brown, dark bluish grey], legs: face, ears: face, snout: face, eyes: white, pupils: black, nose: bright pink, horns: dark tan}
numbers: {legs: [3.2, 2.4, 4], length: 12, width: 4, depth: 6.8, neck: -0.8, reach: 1}
features: {horns: sometimes}
drop: [neck]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2}
  - {name: legs, color: legs, box: [[1, 3], [3, 4], [0, legs + 0.4]], mirror: xy}
  - {name: tail, color: tail, box: [1, [5, 7], [back - 3.6, back - 1.6]]}
  - {name: fleece, box: [[3, 5], [-4, -2], [legs + 2, legs + 4]], row: {count: 3, step: [0, 3, 0]}, mirror: x}
  - {name: curls, box: [[1, 3], [-3, -1], [back - 1.2, back + 0.4]], row: {count: 2, step: [0, 4, 0]}, mirror: x}
  - name: head
    parts:
      - {name: skull, color: face, box: [3, [-2, 2], [-2, 2.8]]}
      - {name: snout, color: snout, box: [2, [-4, -1], [-2.8, -0.4]]}
      - {name: ears, color: ears, box: [[2, 6], [-1, 1], [0.8, 1.6]], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -1], from: front, size: [2, 0.8]}
      - {name: eyes, picture: [pw], key: {p: pupils, w: eyes}, size: [1, 1.2], at: [2, -2, 1], mirror: x}
      - {name: topknot, box: [3, [-2, 3], [2.8, 4.4]], round: 1}
      - {name: horns, if: horns, color: horns, torus: [[3, 5], [-1, 4], [-1.6, 3.2]], axis: x, mirror: x}
