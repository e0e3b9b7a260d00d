name: submarine
also: [sub, u-boat]
colors: {hull: [yellow, dark bluish grey, red], windows: medium azure, fins: [orange, black, white], periscope: light bluish grey, propeller: dark bluish grey, stand: blue}
numbers: {length: [9, 8, 11]}
parts:
  - {name: stand, color: stand, box: [2, 5, [0, 1.2]]}
  - {name: hull, turned: [[1, -3 - length], [2.4, -2 - length], [3, 0 - length], [3, length - 3], [1.4, length + 1]], axis: y, at: [0, 0, 3.6]}
  - {name: tower, box: [2, [-4, 2], [6, 9.6]]}
  - {name: cap, paint: fins, only: tower, box: [2, [-4, 2], [9.2, 9.6]]}
  - {name: periscope, color: periscope, box: [1, [-1, 0], [9.6, 13.2]]}
  - {name: lens, color: periscope, box: [1, [-3, 0], [12, 13.2]]}
  - {name: fins, color: fins, prism: [[length - 3, 4.8], [length + 1, 4.8], [length + 1, 8.4], [length, 8.4]], x: 1}
  - {name: planes, color: fins, box: [4, [length - 2, length + 1], [3.2, 4]]}
  - {name: propeller, color: propeller, box: [1, [length, length + 3], [3.2, 4]]}
  - {name: blades, color: propeller, box: [1, [length + 2, length + 3], [1.6, 5.6]]}
  - {name: windows, color: windows, dot: [3, -6, 4], from: right, size: [2, 1.6], row: {count: 3, step: [0, 4, 0]}, mirror: x}
