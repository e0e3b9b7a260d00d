name: onion
near: [garlic]
colors: {skin: [medium nougat, dark purple, white], lines: dark orange, shoot: lime}
parts:
  - {name: skin, turned: [[2, 0], [5, 2.4], [5.4, 5.2], [3.6, 8], [1, 10], [0, 10]], smooth: yes}
  - {name: lines, paint: lines, stripes: {around: 6}}
  - {name: shoot, color: shoot, box: [1, 1, [9.6, 13.2]], taper: [1, 0.5]}
