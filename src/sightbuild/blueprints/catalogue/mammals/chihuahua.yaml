name: chihuahua
like: four legs
colors: {coat: [tan, medium nougat], belly: white, feet: white, snout: white, inner ears: bright pink}
numbers: {length: 8, width: 2, depth: 3.6, leg_width: 1, snout: 1, neck: 2.4, reach: 0}
parts:
  - {name: ears, color: ears, prism: [[1, 2], [3, 0.4], [6, 3.6], [6, 5.6], [3, 4.8]], y: [0, 1], mirror: x}
  - {name: head, parts: [{name: inner ears, color: inner ears, dot: [4, 0, 3.2], from: front, size: [2, 1.2], mirror: x}]}
