name: snowboard
colors: {board: [blue, red, lime], stripe: yellow, bindings: black}
places: {top: [0, 0, 0.8, 10]}
parts:
  - {name: board, prism: [[-11, -1], [-9, -3], [9, -3], [11, -1], [11, 1], [9, 3], [-9, 3], [-11, 1]], z: [0, 0.8]}
  - {name: stripe, paint: stripe, box: [[7, 9], 3, [0, 0.8]], mirror: x}
  - {name: bindings, color: bindings, box: [[4, 6], 2, [0.8, 2]], mirror: x}
