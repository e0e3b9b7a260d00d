name: hedgehog
also: [hoglet]
main: spines
colors: {spines: [reddish brown, dark tan, dark bluish grey], tips: [dark brown, dark brown, black], face: tan, feet: light nougat, nose: black, eyes: black, apple: red}
features: {apple: sometimes}
numbers: {snout: [3, 2, 4]}
places: {head: [0, -4, 5.2, 4], back: [0, 1, 8.4, 4]}
parts:
  - {name: spines, color: tips, prism: [[-4, 4], [-2, 8.4], [-2, 6.8], [0, 9.6], [0, 7.2], [2, 9.6], [2, 7.2], [5, 8.8], [4, 6.4], [8, 6.4], [6, 4.8], [9, 3.6], [5, 2]], x: 1}
  - {name: side spines, prism: [[-4, 3], [-1, 8.4], [-1, 6], [1, 8.4], [1, 6], [3, 8.4], [3, 6], [6, 7.2], [5, 4.8], [8, 4.8], [5, 1.2]], x: [2, 3], mirror: x}
  - {name: low spines, color: tips, prism: [[3, 1.2], [6, 2.4], [6, 3.2], [4, 3.6], [6, 6], [3, 5.2], [4, 7.2], [2, 6]], y: [-2, -1], row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: body, box: [4, [-4, 6], [-1.2, 6.8]], round: 2.6}
  - {name: head, color: face, box: [3, [-6, -2], [0.8, 5.2]], round: 1.1}
  - {name: snout, color: face, prism: [[-5, 3.2], [-6, 3.2], [-6 - snout, 2.4], [-6 - snout, 1.6], [-5, 0.8]], x: 1}
  - {name: ears, color: face, box: [[2, 3], [-5, -4], [4, 6]], mirror: x}
  - {name: feet, color: feet, box: [[2, 4], [-6, -2], [0, 0.8]], mirror: x}
  - {name: apple, if: apple, color: apple, box: [2, [-1, 3], [6.4, 10.8]], round: 1.2}
  - {name: nose, color: nose, dot: [0, -6 - snout, 2], from: front, size: [2, 0.8]}
  - {name: eyes, color: eyes, dot: [1.5, -6, 3.6], from: front, mirror: x}
