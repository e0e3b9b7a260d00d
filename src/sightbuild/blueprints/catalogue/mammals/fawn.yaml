name: fawn
also: [baby deer]
like: deer
colors: {coat: [dark orange, medium nougat]}
numbers: {legs: [4.8, 4.8, 6], depth: 3.6, neck: 2.8}
features: {antlers: off}
parts:
  - name: head
    parts:
      - {name: ears, color: ears, prism: [[0.5, 1.2], [2.5, 1.2], [3.5, 4.4], [2.5, 4.4], [0.5, 2]], y: [1, 2], mirror: x}
