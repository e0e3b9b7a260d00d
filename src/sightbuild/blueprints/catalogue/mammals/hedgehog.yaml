name: hedgehog
also: [hoglet]
main: spines
colors: {spines: [reddish brown, dark tan, dark bluish grey], tips: [dark brown, dark brown, black], face: tan, feet: light nougat, nose: black, eyes: black, apple: red}
features: {apple: sometimes}
numbers: {snout: [3, 2, 4]}
places: {head: [0, -4, 6.4, 4], back: [0, 1, 8.4, 4]}
parts:
  - {name: spines, color: tips, box: [[1, 2], [-3, -2], [5, 8.4]], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: side spines, color: tips, box: [[3, 4], [-2, -1], [4, 7.2]], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: low spines, color: tips, prism: [[3, 1.2], [6, 3.2], [6, 4.8], [3, 3.2]], y: [-3, -2], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: back spines, color: tips, prism: [[4, 2.4], [8, 3.6], [8, 4.8], [4, 4.8]], x: [1, 2], copies: [[0, -1, 2]], mirror: x}
  - {name: body, box: [4.5, [-4, 6], [-1.2, 6.8]], round: 2.8}
  - {name: head, color: face, box: [3, [-6, -2], [0.8, 4.8]], round: 1.1}
  - {name: snout, color: face, prism: [[-5, 3.2], [-6, 3.2], [-6 - snout, 2.4], [-6 - snout, 1.6], [-5, 0.8]], x: 1}
  - {name: ears, color: face, box: [[2, 3], [-5, -4], [4, 5.6]], mirror: x}
  - {name: feet, color: feet, box: [[2, 4], [-6, -2], [0, 0.8]], mirror: x}
  - {name: apple, if: apple, color: apple, box: [2, [-1, 3], [6.4, 10]], round: 1.2}
  - {name: nose, color: nose, dot: [0, -6 - snout, 2], from: front, size: [2, 0.8]}
  - {name: eyes, color: eyes, dot: [1.5, -6, 3.2], from: front, mirror: x}
