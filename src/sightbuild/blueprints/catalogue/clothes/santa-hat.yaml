name: Santa hat
also: [Christmas hat]
colors: {hat: [red, green, blue], fur: white, holly: green}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: fur, color: fur, cylinder: [5, 5, [0, 2.4]]}
  - {name: hat, cylinder: [4, 4, [2.4, 9.6]], taper: 0.3, lean: [2, 0]}
  - {name: bobble, color: fur, ball: [[1, 5], 2, [8.4, 12]]}
  - {name: holly, color: holly, dot: [-1, -5, 1.4], from: front, size: [2, 1.2]}
