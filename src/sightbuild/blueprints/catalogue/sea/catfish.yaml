name: catfish
like: fish body
colors: {skin: [dark bluish grey, olive green, dark tan], belly: white, fins: [black, dark green, dark brown], whiskers: tan, eyes: yellow}
numbers: {length: 16, depth: 6, fin: 2, tail: 3}
parts:
  - {name: head, box: [3, [-9, -3], [mid - 1.6, mid + 1.6]], round: 0.8}
  - {name: whiskers, color: whiskers, prism: [[2, 0.4], [5, 0.8], [7, 0], [7, -2], [6, -2], [6, -0.4], [2, -0.4]], y: [-9, -8], at: [0, 0, mid], mirror: x}
  - {name: eyes, color: eyes, dot: [3, -6.5, mid + 0.8], from: right, mirror: x}
  - {name: mouth, color: mouth, dot: [0, -9, mid - 0.6], from: front, size: [4, 0.4]}
