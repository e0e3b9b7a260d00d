name: axolotl
colors: {skin: [bright pink, bright light yellow, bright light blue], gills: [dark pink, orange, dark purple], fin: [white, white, medium lavender], eyes: black}
numbers: {tail: [8, 6, 10]}
places: {head: [0, -5, 6, 6]}
parts:
  - {name: legs, box: [[1, 5], [-2, 0], [0, 1.2]], copies: [[0, 5, 0]], mirror: x}
  - {name: toes, color: gills, box: [[4, 6], [-3, -1], [0, 0.4]], copies: [[0, 5, 0]], mirror: x}
  - {name: tail, prism: [[4, 0], [3 + tail, 0.8], [6 + tail, 3.6], [4, 3.6]], x: 1}
  - {name: fin, color: fin, prism: [[-1, 3.6], [6 + tail, 3.6], [2 + tail, 5.2], [2, 4.8]], x: 1}
  - {name: body, box: [2, [-4, 6], [0, 3.6]], round: 1}
  - {name: head, box: [4, [-8, -3], [0, 6]], round: 1.2}
  - {name: gills, color: gills, mirror: x, parts: [{box: [[3, 7], [-5, -4], [2, 2.8]]}, {prism: [[3, 4], [5, 4], [7, 5.6], [7, 6.4], [3, 4.8]], y: [-5, -4]}, {prism: [[2, 5.6], [3, 5.6], [5, 8.4], [3, 8.4]], y: [-5, -4]}]}
  - {name: eyes, color: eyes, dot: [2.5, -8, 4], from: front, mirror: x}
  - {name: mouth, picture: [m..m, .mm.], key: {m: gills}, size: [1, 0.4], at: [0, -8, 2.4]}
