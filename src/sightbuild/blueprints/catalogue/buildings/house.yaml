name: house
also: [home, cottage]
near: [mansion, dolls house, villa]
colors:
  walls: [white, tan, yellow, bright light blue]
  roof: [red, dark blue, dark bluish grey, dark red]
  door: [blue, red, green, yellow]
  windows: [medium azure, medium azure, medium azure, white]
  chimney: dark bluish grey
  lawn: green
  path: light bluish grey
numbers: {walls: [7.2, 6, 9.6], roof: [6, 4.8, 7.2], depth: [4, 4, 5], floors: 1, eaves: walls + 0.8 + 4.8 * (floors - 1)}
features: {chimney: usually, flowers: usually}
places: {top: [0, 0, eaves + roof, 6]}
parts:
  - {name: lawn, color: lawn, box: [7, [-depth - 3, depth + 1], [0, 0.8]]}
  - {name: path, paint: path, box: [1, [-depth - 3, -depth], [0, 0.8]]}
  - {name: walls, box: [6, depth, [0.8, eaves]]}
  - {name: inside, cut: yes, box: [5, depth - 1, [0.8, eaves - 0.8]]}
  - {name: roof, color: roof, roof: [7, depth + 1, [eaves, eaves + roof]], ridge: x}
  - {name: gables, paint: walls, roof: [7, depth - 1, [eaves, eaves + roof - 2.4]], ridge: x}
  - {name: chimney, if: chimney, color: chimney, box: [[3, 5], [0, 2], [eaves, eaves + roof + 1.2]]}
  - {name: door, paint: door, box: [1, [-depth, 1 - depth], [0.8, 5.6]]}
  - {name: windows, paint: windows, box: [[3, 5], [-depth, 1 - depth], [3.2, 5.6]], row: {count: floors, step: [0, 0, 4.8]}, mirror: xy}
  - {name: windows, paint: windows, box: [[5, 6], 2, [3.2, 5.6]], row: {count: floors, step: [0, 0, 4.8]}, mirror: x}
  - {name: sills, color: door, box: [[3, 5], [-depth - 1, 1 - depth], [2.8, 3.2]], row: {count: floors, step: [0, 0, 4.8]}, mirror: x}
  - {name: flowers, if: flowers, color: [red, yellow], box: [[3, 4], [-depth - 3, -depth - 2], [0.8, 1.6]], row: {count: 2, step: [2, 0, 0]}, mirror: x}
