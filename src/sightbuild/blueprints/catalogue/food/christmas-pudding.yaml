name: Christmas pudding
also: [xmas pudding]
colors: {pudding: dark brown, icing: white, holly: green, berries: red, plate: red}
parts:
  - {name: plate, color: plate, cylinder: [7, 7, [0, 0.8]]}
  - {name: pudding, turned: [[5.4, 0.8], [5.4, 4.4], [4, 7.6], [2, 8.4], [0, 8.4]]}
  - {name: icing, paint: icing, box: [6, 6, [6, 8.4]]}
  - {name: drips, paint: icing, box: [6, 6, [4.4, 6]], stripes: {around: 6}}
  - {name: holly, color: holly, box: [4, 1, [8.4, 9.2]]}
  - {name: berries, color: berries, box: [1, 1, [9.2, 10.4]]}
