name: animal cell
colors: {membrane: dark pink, cytoplasm: bright pink, nucleus: dark purple, mitochondria: orange, vacuoles: bright light blue}
parts:
  - {name: membrane, cylinder: [9, 8, [0, 2.4]]}
  - {name: inside, cut: yes, cylinder: [7.6, 6.6, [1.2, 2.4]]}
  - {name: cytoplasm, paint: cytoplasm, cylinder: [7.6, 6.6, [0.8, 1.2]]}
  - {name: nucleus, color: nucleus, ball: [3, [-2, 4], [-0.4, 4.4]]}
  - {name: mitochondria, color: mitochondria, box: [[-3, 0], [-5, -4], [1.2, 2]], copies: [[6, 2, 0], [-3, 3, 0]]}
  - {name: vacuoles, color: vacuoles, box: [[4, 6], [0, 2], [1.2, 2]], mirror: x}
