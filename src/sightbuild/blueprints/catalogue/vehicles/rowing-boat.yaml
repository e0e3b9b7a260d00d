name: rowing boat
also: [rowboat, row boat]
like: hull body
colors: {hull: [reddish brown, blue, white], deck: [medium nougat, white, red], seats: tan, oars: yellow}
numbers: {length: [16, 14, 18]}
places: {seat: [0, 1, 2.8, 6], top: [0, 1, 2.8, 6]}
parts:
  - {name: inside, cut: yes, prism: [[-1, front + 3], [1, front + 3], [3, front + 6], [3, end - 1], [-3, end - 1], [-3, front + 6]], z: [1.6, 5]}
  - {name: seats, color: seats, box: [3, [0, 2], [1.2, 2.8]], copies: [[0, 4, 0]]}
  - {name: oars, color: oars, box: [[1, 8], [-1, 0], [3.6, 4.4]], mirror: x}
  - {name: blades, color: oars, box: [[7, 10], [-2, 1], [3.6, 4.4]], mirror: x}
