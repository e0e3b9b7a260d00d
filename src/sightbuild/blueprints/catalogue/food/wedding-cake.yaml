name: wedding cake
also: [tiered cake]
odd: xy
colors: {icing: [white, bright pink], ribbon: [bright pink, white], plate: light bluish grey, heart: red}
numbers: {tiers: 3, top: 0.8 + 3.2 * tiers}
places: {top: [0, 0, top, 5]}
parts:
  - {name: plate, color: plate, cylinder: [1.5 + 2 * tiers, 1.5 + 2 * tiers, [0, 0.8]]}
  - {name: tiers, cylinder: [0.5 + 2 * (tiers - i), 0.5 + 2 * (tiers - i), [0.8, 4]], row: {count: tiers, step: [0, 0, 3.2]}}
  - {name: ribbon, paint: ribbon, box: [20, 20, [0.8, 1.6]], row: {count: tiers, step: [0, 0, 3.2]}}
  - {name: heart, color: heart, prism: [[-0.5, top], [0.5, top], [2.5, top + 2], [2.5, top + 3.6], [0.5, top + 3.6], [0.5, top + 2.8], [-0.5, top + 2.8], [-0.5, top + 3.6], [-2.5, top + 3.6], [-2.5, top + 2]], y: 0.5}
