name: tent
also: [camping tent]
colors: {canvas: [orange, blue, red], flaps: [yellow, medium azure, white], grass: green, sleeping bag: blue}
numbers: {length: [6, 5, 7]}
parts:
  - {name: grass, color: grass, box: [8, length + 2, [0, 0.8]]}
  - {name: canvas, roof: [7, length, [0.8, 9.2]]}
  - {name: flaps, paint: flaps, roof: [6, length, [0.8, 8]]}
  - {name: doorway, cut: yes, roof: [3, [-length, length - 1], [0.8, 6.8]]}
  - {name: sleeping bag, color: sleeping bag, box: [1, [-length, 2], [0.8, 1.6]]}
