name: plant cell
near: [cell]
colors: {wall: green, cytoplasm: lime, vacuole: bright light blue, nucleus: dark purple, chloroplasts: dark green, mitochondria: orange}
parts:
  - {name: wall, box: [9, 7, [0, 2.4]]}
  - {name: inside, cut: yes, box: [8, 6, [1.2, 2.4]]}
  - {name: cytoplasm, paint: cytoplasm, box: [8, 6, [0.8, 1.2]]}
  - {name: vacuole, color: vacuole, cylinder: [[-2, 7], [-3, 3], [1.2, 2.4]]}
  - {name: nucleus, color: nucleus, ball: [[-7, -3], [0, 4], [0.4, 4]]}
  - {name: chloroplasts, color: chloroplasts, box: [[-7, -4], [-5, -4], [1.2, 2]], copies: [[10, 0, 0], [5, 9, 0], [10, 9, 0]]}
  - {name: mitochondria, color: mitochondria, box: [[-2, 1], [-5, -4], [1.2, 2]], copies: [[-5, 2, 0]]}
