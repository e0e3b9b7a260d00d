name: lighthouse
colors: {stripes: [red, black, blue], walls: white, roof: stripes, lamp: yellow, balcony: black, rocks: dark bluish grey, door: reddish brown, sea: dark azure}
numbers: {tower: [15.2, 12.8, 17.6]}
parts:
  - {name: sea, color: sea, cylinder: [6, 6, [0, 0.8]]}
  - {name: rocks, color: rocks, cylinder: [5, 5, [0.8, 2]], sides: 8}
  - {name: tower, color: walls, cylinder: [3, 3, [2, tower]]}
  - {name: foot, color: walls, cylinder: [4, 4, [2, 5.6]]}
  - {name: stripes, paint: stripes, only: tower, box: [4, 4, [5.6, 8]], row: {count: 3, step: [0, 0, 4.8]}}
  - {name: balcony, color: balcony, cylinder: [4, 4, [tower, tower + 0.8]]}
  - {name: lamp, color: lamp, box: [2, 2, [tower + 0.8, tower + 3.2]]}
  - {name: roof, color: roof, box: [3, 3, [tower + 3.2, tower + 6.8]], taper: 0}
  - {name: door, paint: door, box: [1, [-4, -3], [2, 4.4]]}
  - {name: window, paint: balcony, box: [1, [-3, -2], [9.2, 10.4]]}
