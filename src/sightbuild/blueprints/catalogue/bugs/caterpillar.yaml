name: caterpillar
colors: {body: [lime, yellow, medium azure], bands: [green, black, dark purple], head: [yellow, orange, yellow], feet: orange, antennae: black, eyes: white, pupils: black}
numbers: {segments: [6, 5, 7]}
places: {head: [0, -10, 8, 4]}
parts:
  - {name: feet, color: feet, box: [[1, 3], [-8, -6], [0, 1.2]], copies: [[0, 3 * (segments - 1), 0], [0, 3 * (segments - 2), 0]], mirror: x}
  - {name: segments, color: [body, bands], box: [2, [-9, -5], [0, 4.4]], round: 1.4, at: [0, 0, 2.4 * abs(sin(i * 180 / (segments - 1))) * abs(sin(i * 180 / (segments - 1)))], row: {count: segments, step: [0, 3, 0]}}
  - {name: head, color: head, box: [3, [-12, -7], [2.4, 8]], round: 1.6}
  - {name: antennae, color: antennae, box: [[1, 2], [-10, -9], [7.2, 10.4]], mirror: x}
  - {name: eyes, picture: [y, k], key: {y: eyes, k: pupils}, at: [1.5, -12, 6], mirror: x}
  - {name: mouth, color: pupils, dot: [0, -12, 4.2], from: front, size: [2, 0.4]}
