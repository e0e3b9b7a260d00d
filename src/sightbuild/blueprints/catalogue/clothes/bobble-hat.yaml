name: bobble hat
also: [woolly hat, beanie]
colors: {wool: [red, blue], bobble: white}
places: {grip: [0, 0, 0, 8]}
parts:
  - {name: wool, ball: [5, 5, [-6, 6.8]]}
  - {name: stripes, paint: bobble, box: [5, 5, [0, 1.2]], copies: [[0, 0, 3.2]]}
  - {name: bobble, color: bobble, ball: [2, 2, [6, 9.6]]}
