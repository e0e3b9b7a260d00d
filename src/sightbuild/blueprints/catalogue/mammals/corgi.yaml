name: corgi
also: [welsh corgi]
like: dog
colors: {coat: [orange, medium nougat], ears: coat, legs: white, inner ears: bright pink, spots: dark brown}
numbers: {legs: 1.6, length: 12, snout: 2, tail: [1.6, 1.6, 2.4]}
features: {spots: off}
parts:
  - name: head
    parts:
      - {name: ears, color: ears, prism: [[1, 1.6], [4, 1.2], [4, 5.6], [3, 5.6], [1, 3.2]], y: [-1, 1], mirror: x}
      - {name: inner ears, color: inner ears, dot: [2.5, -1, 3.2], from: front, size: [1, 1.6], mirror: x}
