name: pretzel
colors: {dough: [dark orange, medium nougat, reddish brown], salt: white}
parts:
  - {name: dough, limb: [[-6, 1.5, 1, 1.2], [0, 1.5, 7, 1.2], [2, 1.5, 11, 1.2], [6, 1.5, 12, 1.2], [9, 1.5, 8, 1.2], [7, 1.5, 3, 1.2], [0, 1.5, 0.4, 1.2]], smooth: yes, at: [0, -1.5, 0], mirror: x}
  - {name: salt, color: salt, dot: [4.5, -1, 12], from: front, copies: [[4, 0, -4], [2, 0, -9], [-3, 0, -2.5], [-2, 0, -7.5]], mirror: x}
