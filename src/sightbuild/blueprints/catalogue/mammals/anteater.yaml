name: anteater
also: [giant anteater]
near: [aardvark]
like: low body
colors: {coat: [dark tan, dark bluish grey], tail: [dark brown, black], band: black, edge: white, feet: white, tongue: dark pink}
numbers: {legs: [3.2, 2.8, 4], length: 10, neck: -2, snout: 7}
places: {head: [0, head_y, head_z + 1.6, 4]}
parts:
  - {name: tail, color: tail, prism: [[3, back - 1.2], [7, back + 0.4], [11, back - 0.4], [14, back - 3.6], [14, 1.6], [9, 2], [3, back - 3.6]], x: 1}
  - {name: edge, paint: edge, only: body, prism: [[-5, legs], [-2, legs], [3, back], [-2, back]], x: 3}
  - {name: band, paint: band, only: body, prism: [[-5, legs], [-3, legs], [2, back], [0, back], [-5, legs + 1.6]], x: 3}
  - name: head
    parts:
      - {name: skull, box: [2, [-2, 3], 1.6], round: 0.7}
      - {name: snout, color: snout, prism: [[-1, 1.2], [-3, 0.8], [-9, -2.4], [-9, -3.6], [-7, -3.2], [-1, -1.2]], x: 1}
      - {name: ears, color: ears, box: [[1, 2], [0, 1], [1.2, 2.4]], mirror: x}
      - {name: nose, color: nose, dot: [0, -9, -2.8], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [2, -0.5, 0.4], from: right, mirror: x}
      - {name: tongue, color: tongue, box: [1, [-10, -8], [-4, -3.6]]}
