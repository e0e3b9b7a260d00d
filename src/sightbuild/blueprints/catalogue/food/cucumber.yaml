name: cucumber
near: [courgette, zucchini, pickle]
colors: {skin: dark green, stripes: green, flesh: lime}
parts:
  - {name: skin, box: [[-10, 6], 2, [0, 4]], round: 1.2}
  - {name: stripes, paint: stripes, box: [10, 2, [1.6, 2.4]]}
  - {name: slices, color: flesh, cylinder: [[5, 9], [-3, 1], [0, 1.2]]}
