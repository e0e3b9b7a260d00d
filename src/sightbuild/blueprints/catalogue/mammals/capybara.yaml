name: capybara
like: low body
colors: {coat: [medium nougat, dark tan, dark orange], snout: reddish brown, ears: dark brown, feet: dark brown, fruit: orange, leaf: green}
numbers: {legs: [2.4, 2, 3.2], depth: 6.4, neck: 0, reach: 0}
features: {fruit: usually}
drop: [tail]
parts:
  - name: head
    parts:
      - {name: skull, prism: [[3, -3.2], [3, 1.2], [2, 2.4], [-2, 2.4], [-5, 1.6], [-5, -1.6], [-4, -2.4], [-1, -2.4]], x: 2}
      - {name: snout, paint: snout, only: skull, box: [2, [-5, -3], 2.4]}
      - {name: ears, color: ears, box: [[1, 3], [1, 2], [2, 3.2]], mirror: x}
      - {name: nose, picture: [k..k], key: {k: nose}, at: [0, -5, 0.8]}
      - {name: eyes, color: eyes, dot: [2, -0.5, 1.2], from: right, mirror: x}
      - {name: fruit, if: fruit, color: fruit, box: [1, [-2, 0], [2.4, 4]]}
      - {name: leaf, if: fruit, color: leaf, box: [1, [-1, 0], [4, 4.4]]}
