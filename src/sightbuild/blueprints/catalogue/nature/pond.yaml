name: pond
near: [lake]
colors: {water: [medium azure, dark azure], grass: green, stones: light bluish grey, reeds: lime, bulrushes: reddish brown, lily pads: bright green, flower: bright pink}
places: {top: [0, -1, 0.8, 9], seat: [0, -1, 0.8, 9]}
parts:
  - {name: bank, color: grass, cylinder: [9, 8, [0, 1.2]]}
  - {name: hollow, cut: yes, cylinder: [7, 6, [0.8, 1.2]]}
  - {name: water, paint: water, cylinder: [7, 6, [0.4, 0.8]]}
  - {name: stones, color: stones, box: [[6, 8], [1, 4], [0.8, 2.4]], copies: [[-2, 3, -0.4]]}
  - {name: reeds, color: reeds, box: [[-6, -5], [4, 5], [0.8, 4.8]], copies: [[2, 1, 0], [-1, -2, 0]]}
  - {name: bulrushes, color: bulrushes, box: [[-6, -5], [4, 5], [4.8, 6.8]], copies: [[2, 1, 0], [-1, -2, 0]]}
  - {name: lily pads, color: lily pads, box: [[2, 5], [-3, 0], [0.8, 1.2]], copies: [[-6, -1, 0]]}
  - {name: flower, color: flower, box: [[3, 4], [-2, -1], [1.2, 2]]}
