name: vending machine
colors: {case: [red, blue], glass: bright light blue, slot: black}
parts:
  - {name: case, box: [5, 3, [0, 15.6]]}
  - {name: glass, paint: glass, box: [[-4, 2], [-3, -2], [4.8, 14.4]]}
  - {name: snacks, picture: [y.g.o, ....., o.y.g, ....., g.o.y], key: {y: yellow, g: green, o: orange}, at: [-0.5, -3, 9.6], size: [1, 1.6]}
  - {name: slot, paint: slot, box: [[-4, 2], [-3, -2], [1.2, 3.2]]}
  - {name: buttons, color: white, dot: [3.5, -3, 9], from: front, row: {count: 3, step: [0, 0, 1.6]}}
