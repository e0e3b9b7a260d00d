name: fish body
about: The body of a fish, a whale or a dolphin, on a stand.
colors: {skin: orange, belly: skin, fins: skin, tail: fins, eyes: black, mouth: dark red, stand: medium azure}
features: {stand: on}
numbers:
  length: 12     # of the body
  width: 2       # half the body's width
  depth: 8
  fin: 2.4       # the height of the fin on the back
  tail: 4
  mid: stand * 2.8 + depth / 2 - 0.8   # the height of the body's middle
places: {head: [0, -length / 4, mid + depth * 0.4, 4], back: [0, 0, mid + depth / 2, 2 * width]}
parts:
  - name: stand
    if: stand
    color: stand
    parts:
      - {box: [3, [-3, 5], [0, 0.8]]}
      - {box: [1, [-1, 2], [0, mid]]}
  - {name: fin, color: fins, prism: [[-2, mid], [-2, mid + depth / 2], [2, mid + depth / 2 + fin], [3, mid + depth / 2 + fin], [3, mid]], x: 1}
  - {name: tail, color: tail, x: 1, at: [0, length / 2, mid], prism: [[-2, 0.8], [tail - 1, tail], [tail, tail], [tail - 1.5, 0], [tail, -tail], [tail - 1, -tail], [-2, -0.8]]}
  - {name: body, ball: [width + 0.4, length / 2, [mid - depth / 2, mid + depth / 2]]}
  - {name: belly, paint: belly, only: body, box: [width + 1, length, [0, mid - depth / 5]]}
  - {name: flippers, color: fins, prism: [[width - 1, -2], [width + 2, 1], [width + 2, 2], [width - 1, 1]], z: [mid - 1.6, mid - 0.8], mirror: x}
  - {name: eyes, color: eyes, dot: [width, 2.5 - length / 2, mid + 0.8], from: right, mirror: x}
  - {name: mouth, color: mouth, dot: [0, -length / 2, mid - 0.6], from: front, size: [2, 0.4]}
