name: skeleton
like: person body
colors: {shirt: white, trousers: shirt, shoes: shirt, skin: shirt, gaps: black, mouth: black}
features: {hair: off}
parts:
  - {name: legs, color: trousers, box: [[2, 3], [0, 2], [0, legs]], mirror: x}
  - {name: ribs, paint: gaps, only: torso, box: [[1, 3], 2, [legs, shoulders - 0.8]], stripes: {axis: z, every: 1.6, width: 0.8}, mirror: x}
  - {name: eyes, color: eyes, dot: [2, -3, 3.6], from: front, size: [2, 1.6], mirror: x}
