name: pancakes
also: [pancake, stack of pancakes]
colors: {pancakes: medium nougat, edges: tan, plate: white, syrup: reddish brown, butter: yellow}
numbers: {pancakes: [4, 3, 6], top: 0.8 + 1.2 * pancakes}
parts:
  - {name: plate, color: plate, cylinder: [7, 7, [0, 0.8]]}
  - {name: pancakes, color: [pancakes, edges], cylinder: [5, 5, [0.8, 2]], row: {count: pancakes, step: [0, 0, 1.2]}}
  - {name: syrup, color: syrup, cylinder: [4, 4, [top, top + 0.4]]}
  - {name: drip, paint: syrup, box: [1, [-5, -3], [top - 2.4, top]]}
  - {name: butter, color: butter, box: [1, 1, [top + 0.4, top + 1.6]]}
