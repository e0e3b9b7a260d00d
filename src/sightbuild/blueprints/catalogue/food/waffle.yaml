name: waffle
colors: {waffle: [bright light orange, medium nougat], hollows: [dark orange, reddish brown], plate: white, butter: bright light yellow, berries: red}
parts:
  - {name: plate, color: plate, cylinder: [8, 8, [0, 0.8]]}
  - {name: waffle, box: [5, 5, [0.8, 2.4]]}
  - {name: hollows, paint: hollows, box: [[-4, -2], [-4, -2], [1.2, 2]], row: [{count: 3, step: [3, 0, 0]}, {count: 3, step: [0, 3, 0]}]}
  - {name: dents, cut: yes, box: [[-4, -2], [-4, -2], [2, 2.4]], row: [{count: 3, step: [3, 0, 0]}, {count: 3, step: [0, 3, 0]}]}
  - {name: butter, color: butter, box: [1, 1, [2, 3.2]]}
  - {name: berries, color: berries, box: [[5, 7], [-2, 0], [0.8, 2]], copies: [[-6, -5, 0]]}
