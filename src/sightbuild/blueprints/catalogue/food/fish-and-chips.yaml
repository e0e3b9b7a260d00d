name: fish and chips
colors: {batter: bright light orange, chips: yellow, peas: green, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [9, 8, [0, 0.8]]}
  - {name: fish, prism: [[-7, 3], [-4, 6], [2, 5], [4, 4], [6, 5], [6, 1], [4, 2], [2, 1], [-4, 0]], z: [0.8, 2.8]}
  - {name: chips, color: chips, box: [[-5, -4], [-6, -1], [0.8, 1.6]], row: {count: 4, step: [2, 0, 0]}}
  - {name: top chips, color: chips, box: [[-6, 1], [-5, -4], [1.6, 2.4]], copies: [[1, 2, 0]]}
  - {name: peas, color: peas, ball: [[3, 7], [-4, 0], [0, 2.4]]}
