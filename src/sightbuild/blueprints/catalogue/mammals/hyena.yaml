name: hyena
like: wolf
colors: {coat: [dark tan, medium nougat], belly: tan, legs: coat, snout: dark brown, spots: dark brown, eyes: black}
features: {spots: on}
parts:
  - {name: tail, color: spots, prism: [[5, back - 0.4], [7, back - 0.8], [8, back - 4], [6, back - 4], [5, back - 2]], x: 1}
  - {name: tail tip, paint: tail tip, only: tail, box: [1, [6, 9], [0, back - 3]]}
  - {name: mane, color: spots, prism: [[-5, head_z], [-5, head_z + 2], [1, back + 0.8], [3, back - 0.4]], x: 1}
  - {name: ears, color: spots, box: [[1, 4], [0, 1], [1.2, 4]], round: 0.8, mirror: x}
