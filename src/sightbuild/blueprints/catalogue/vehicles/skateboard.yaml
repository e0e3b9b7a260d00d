name: skateboard
also: [skate board]
near: [longboard]
colors: {deck: [black, medium azure, dark purple], edge: [red, yellow, lime], stripe: edge, wheels: [yellow, red, white], trucks: light bluish grey}
numbers: {length: [9, 8, 11]}
places: {top: [0, 0, 4, 7]}
parts:
  - {name: trucks, color: trucks, box: [3, [length - 4, length - 3], [1.2, 2]], mirror: y}
  - {name: risers, color: trucks, box: [1, [length - 5, length - 2], [2, 3.2]], mirror: y}
  - {name: wheels, color: wheels, cylinder: [[2, 4], [length - 5, length - 2], [0, 2.8]], axis: x, mirror: xy}
  - {name: edge, color: edge, box: [3, length, [3.2, 3.6]]}
  - {name: deck, box: [3, length, [3.6, 4]]}
  - {name: tails, prism: [[length - 2, 3.6], [length, 3.6], [length + 2, 4.4], [length + 2, 5.2], [length + 1, 5.2], [length - 2, 4]], x: 2, mirror: y}
  - {name: stripe, paint: stripe, only: deck, box: [3, [1, 2], [3.6, 4]], mirror: y}
