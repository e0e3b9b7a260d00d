name: cookie
also: [biscuit, chocolate chip cookie]
colors: {dough: [medium nougat, tan], chips: dark brown, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [8, 8, [0, 0.4]]}
  - {name: dough, turned: [[6, 0.4], [6, 1.6], [5, 2.4]]}
  - {name: bite, cut: yes, only: dough, cylinder: [[3, 8], [-7, -2], [0.4, 3]]}
  - {name: chips, color: chips, box: [[-3, -2], [-3, -1], [2.4, 2.8]], copies: [[3, 1, 0], [0, 4, 0], [5, 3, 0], [3, 5, 0]]}
