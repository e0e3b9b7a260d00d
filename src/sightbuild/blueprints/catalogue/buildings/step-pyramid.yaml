name: step pyramid
also: [mayan temple, aztec temple, mayan pyramid]
near: [ziggurat]
colors: {stone: [tan, light bluish grey], stairs: [dark tan, dark bluish grey], grass: green, door: black}
numbers: {steps: [4, 3, 4], top: 0.8 + steps * 2}
parts:
  - {name: grass, color: grass, box: [9, 9, [0, 0.8]]}
  - {name: steps, box: [7 - i, 7 - i, [0.8 + i * 2, 2.8 + i * 2]], row: {count: steps, step: [0, 0, 0]}}
  - {name: stairs, color: stairs, prism: [[-9, 0.8], [9, 0.8], [3, top], [-3, top]], x: 1, ring: {count: 2, arc: 90}}
  - {name: shrine, box: [2, 2, [top, top + 2.4]]}
  - {name: roof, color: stairs, box: [3, 3, [top + 2.4, top + 3.2]]}
  - {name: door, paint: door, box: [1, 2, [top, top + 2.4]]}
