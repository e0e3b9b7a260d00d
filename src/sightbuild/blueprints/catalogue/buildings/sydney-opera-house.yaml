name: Sydney Opera House
also: [opera house]
colors: {shells: white, glass: dark bluish grey, podium: medium nougat, water: medium azure}
parts:
  - {name: water, color: water, box: [13, 7, [0, 0.8]]}
  - {name: podium, color: podium, box: [12, 5, [0.8, 2.4]]}
  - {name: shells, prism: [[-8, 2.4], [-11, 7.2 + i * 2], [-7, 6.4 + i * 1.6], [-4, 2.4]], y: [-4, 4], row: {count: 3, step: [4, 0, 0]}}
  - {name: back shell, prism: [[3, 2.4], [6, 6.4], [11, 7.6], [9, 2.4]], y: [-4, 4]}
  - {name: glass, color: glass, box: [[-10, 10], 3, [2.4, 3.6]]}
