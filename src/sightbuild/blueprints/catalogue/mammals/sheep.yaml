name: sheep
also: [ewe, baa lamb]
near: [lamb]
like: mammal body
main: wool
colors: {wool: [white, tan, light bluish grey], coat: wool, face: [black, dark brown, black], legs: face, ears: face, snout: face, eyes: white, nose: bright pink, horns: dark tan}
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
      - {name: skull, color: face, box: [2, [-2, 2], [-2, 2]]}
      - {name: snout, color: snout, prism: [[-1, 0], [-2, 0], [-4, -1.2], [-4, -2.8], [-1, -2.8]], x: 2}
      - {name: ears, color: ears, box: [[1, 5], [-1, 1], [0.4, 1.2]], mirror: x}
      - {name: nose, color: nose, dot: [0, -4, -1.6], from: front, size: [2, 0.8]}
      - {name: topknot, box: [3, [-2, 3], [1.6, 3.6]], round: 1}
      - {name: horns, if: horns, color: horns, torus: [[2, 4], [-1, 4], [-1.6, 3.2]], axis: x, mirror: x}
