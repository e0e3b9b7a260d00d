name: haunted house
also: [spooky house, haunted mansion]
colors: {walls: [dark bluish grey, dark purple], roof: [dark purple, black], windows: [yellow, lime], door: black, ground: olive green, gravestone: light bluish grey, pumpkin: orange, ghost: white}
features: {ghost: on}
parts:
  - {name: ground, color: ground, box: [8, [-7, 4], [0, 0.8]]}
  - {name: walls, box: [[-7, 3], 3, [0.8, 9.2]]}
  - {name: inside, cut: yes, box: [[-6, 2], 2, [0.8, 8]]}
  - {name: roof, color: roof, roof: [[-8, 4], 3, [9.2, 16.4]]}
  - {name: tower, box: [[3, 7], [-4, 0], [0.8, 14]]}
  - {name: spire, color: roof, box: [[2, 8], [-5, 1], [14, 21.2]], taper: 0}
  - {name: chimney, color: door, box: [[-6, -5], 1, [10.4, 16.4]]}
  - {name: door, paint: door, box: [[-3, -1], [-3, -2], [0.8, 5.6]]}
  - {name: windows, paint: windows, box: [[-6, -4], 3, [5.6, 8]], copies: [[6, 0, 0], [3, 0, 4.8]]}
  - {name: windows, paint: windows, box: [[4, 6], [-4, -3], [10.4, 12.8]], copies: [[0, 0, -4.8]]}
  - {name: gravestone, color: gravestone, box: [[-7, -5], [-6, -5], [0.8, 3.2]]}
  - {name: pumpkin, color: pumpkin, box: [[-1, 1], [-7, -5], [0.8, 2]]}
  - {name: ghost, if: ghost, color: ghost, prism: [[3, 0.8], [8, 0.8], [7, 2], [7, 4.4], [6, 5.6], [5, 5.6], [4, 4.4], [4, 2]], y: [-7, -6]}
  - {name: eyes, if: ghost, picture: [k.k], key: {k: door}, at: [5.5, -7, 3.6]}
