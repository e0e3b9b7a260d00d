name: wolf
also: [grey wolf, gray wolf, timber wolf, wolf cub]
like: mammal body
colors: {coat: [dark bluish grey, light bluish grey, dark tan], belly: [white, white, tan], legs: [light bluish grey, white, tan], snout: belly, tail tip: black, eyes: yellow}
numbers: {legs: [4.8, 4, 5.6], length: 12, width: 2, depth: 4.4, leg_width: 1, neck: 2, reach: 1}
parts:
  - {name: body, prism: [[-6, legs], [0, legs], [3, legs + 1.2], [6, legs + 0.4], [6, back - 0.8], [5, back], [-6, back]], x: 2}
  - {name: legs, color: legs, prism: [[-6, 0], [-3, 0], [-3, legs + 0.4], [-5, legs + 0.4], [-5, 0.8], [-6, 0.8]], x: [1, 2], copies: [[0, 9, 0]], mirror: x}
  - {name: neck, prism: [[-6, legs + 0.4], [-3, legs + 0.4], [-1, back], [-5, head_z + 1.2], [-8, head_z - 1.2], [-8, back - 1.6]], x: 3}
  - {name: chest, paint: belly, only: neck, box: [2, [-8, -6], [0, back]]}
  - {name: tail, color: tail, prism: [[5, back - 0.4], [8, back - 0.8], [11, back - 3.6], [12, back - 6.4], [9, back - 5.6], [7, back - 2.8], [5, back - 2]], x: 1}
  - {name: tail tip, paint: tail tip, only: tail, box: [1, [10, 13], [0, back]]}
  - name: head
    parts:
      - {name: skull, box: [3, 2, 2], round: 1}
      - {name: snout, color: snout, box: [1, [-6, -1], [-2, -0.4]]}
      - {name: ears, color: ears, prism: [[1, 1.2], [3, 1.2], [3, 4.4], [2, 4.4], [1, 2]], y: [0, 1], mirror: x}
      - {name: cheeks, paint: snout, only: skull, box: [3, [-2, 1], [-2, -0.4]]}
      - {name: bridge, prism: [[-1, -0.4], [-6, -0.4], [-6, 0], [-2, 0.4], [-1, 0.4]], x: 1}
      - {name: nose, color: nose, dot: [0, -6, -0.4], from: front, size: [2, 0.8]}
