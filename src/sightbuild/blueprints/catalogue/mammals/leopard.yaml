name: leopard
like: tiger
colors: {coat: [tan, bright light orange, white], spots: [black, dark brown, dark bluish grey], feet: coat, ears: spots, eyes: green, nose: dark brown}
numbers: {length: 14, depth: 4.4, neck: -0.4, tail: [1.6, 1.6, 3.2]}
features: {stripes: off, spots: on}
parts:
  - {name: spots, if: spots, paint: spots, only: [body, legs, tail], spots: {every: 2.2, size: 1.3}}
  - name: head
    parts:
      - {name: skull, box: [3, 2, 2.4], round: 1.2}
      - {name: ears, color: ears, box: [[2, 3], [0, 1], [1.2, 3.2]], mirror: x}
