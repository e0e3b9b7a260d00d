name: log
near: [tree trunk, branch]
colors: {bark: reddish brown, wood: tan, leaf: green}
places: {top: [0, 0, 4.8, 8]}
parts:
  - {name: bark, cylinder: [9, 3, [-0.4, 5.2]], axis: x}
  - {name: wood, paint: wood, cylinder: [[8, 9], 2, [0.8, 4]], axis: x, mirror: x}
  - {name: twig, box: [[-7, -6], [0, 1], [4.4, 7.2]]}
  - {name: leaf, color: leaf, box: [[-8, -5], [0, 1], [7.2, 8]]}
