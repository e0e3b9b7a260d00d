name: aubergine
also: [eggplant]
colors: {skin: [dark purple, dark blue, medium lavender], leaves: [green, lime, bright green]}
parts:
  - {name: fruit, limb: [[0, 0, 3.6, 4.6], [0.5, 0, 8, 3.8], [2, 0, 13, 2.8]], smooth: yes}
  - {name: cap, paint: leaves, box: [8, 8, [13.6, 18]]}
  - {name: leaves, paint: leaves, box: [[1, 3], 6, [11.6, 14]]}
  - {name: side leaves, paint: leaves, box: [8, 1, [11.6, 14]]}
  - {name: stalk, color: leaves, box: [[1, 3], 1, [15, 18]], lean: [1, 0]}
