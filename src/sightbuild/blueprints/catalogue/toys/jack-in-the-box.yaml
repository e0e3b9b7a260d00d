name: jack in the box
colors: {box: [red, blue], panel: yellow, spring: light bluish grey, skin: tan, hat: green}
parts:
  - {name: box, box: [4, 4, [0, 7.2]]}
  - {name: panel, paint: panel, box: [2, 4, [1.6, 5.6]]}
  - {name: lid, box: [4, [3, 4], [7.2, 13.2]]}
  - {name: spring, color: [spring, black], box: [1, [-2, 0], [7.2, 8]], row: {count: 4, step: [0, 0, 0.8]}}
  - {name: face, color: skin, box: [3, [-4, 2], [10.4, 15.6]], round: 1}
  - {name: hat, color: hat, box: [3, [-4, 2], [15.6, 20.4]], taper: 0.1}
  - {name: eyes, color: black, dot: [1.5, -4, 14], from: front, mirror: x}
  - {name: mouth, picture: [m..m, .mm.], key: {m: red}, at: [0, -4, 12], size: [1, 0.4]}
