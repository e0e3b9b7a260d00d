name: tracks body
about: Two caterpillar tracks and the frame between them, 2.8 high.
colors: {body: yellow, tracks: black, wheels: dark bluish grey}
numbers: {length: 12, width: 5}
parts:
  - {name: tracks, color: tracks, prism: [[1 - length / 2, 0], [length / 2 - 1, 0], [length / 2, 1.2], [length / 2, 2], [length / 2 - 1, 2.8], [1 - length / 2, 2.8], [0 - length / 2, 2], [0 - length / 2, 1.2]], x: [width - 2, width], mirror: x}
  - {name: wheels, paint: wheels, box: [[width - 1, width], [2 - length / 2, 4 - length / 2], [0.8, 2]], row: {count: whole((length - 3) / 3), to: [0, length - 6, 0]}, mirror: x}
  - {name: frame, color: wheels, box: [width - 1, length / 2 - 2, [1.2, 3.6]]}
