name: octopus
near: [kraken, sea creature, sea animal]
colors: {skin: [medium lavender, red, orange], tips: [bright pink, orange, bright light yellow], spots: [dark purple, dark red, red], eyes: white, pupils: black}
features: {spots: sometimes}
numbers: {head: [12, 10.4, 13.6]}
places: {head: [0, 0, head, 6]}
parts:
  - {name: tentacles, limb: [[0, -2, 2.4, 1.4], [0, -5.5, 0.8, 1.1], [0, -8.5, 0.6, 0.9], [0, -10, 1.6, 0.8], [0, -10, 3.2, 0.7]], turn: {z: 22.5}, pivot: [0, 0, 0], ring: {count: 8}}
  - {name: tips, paint: tips, cylinder: [12, 12, [1.6, 5]], hole: 0.66}
  - {name: body, cylinder: [3, 3, [0, 5]]}
  - {name: head, box: [4, 4, [3.2, head]], round: 2.8}
  - {name: spots, if: spots, paint: spots, box: [5, 5, [8.4, 14]], spots: {every: 4, size: 2}}
  - {name: eyes, picture: [ww, kw, kw], key: {w: eyes, k: pupils}, at: [2, -4, 7.2], mirror: x}
  - {name: mouth, color: spots, dot: [0, -4, 5], from: front, size: [2, 0.4]}
