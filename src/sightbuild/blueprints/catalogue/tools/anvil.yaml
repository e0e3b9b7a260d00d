name: anvil
colors: {iron: [dark bluish grey, black], face: light bluish grey, block: reddish brown}
parts:
  - {name: block, color: block, box: [6, 4, [0, 2]]}
  - {name: iron, prism: [[-5, 2], [5, 2], [2, 4.4], [2, 6], [6, 7.2], [6, 9.6], [-10, 9.6], [-6, 7.2], [-2, 6], [-2, 4.4]], y: 2}
  - {name: face, paint: face, box: [[-4, 6], 2, [9.2, 9.6]]}
