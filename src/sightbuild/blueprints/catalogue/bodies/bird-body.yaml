name: bird body
about: The body of a bird that stands or, with its feet off, sits.
colors: {feathers: blue, head: feathers, breast: feathers, wings: feathers, tail: wings, beak: orange, feet: orange, eyes: black}
features: {feet: on}
numbers:
  legs: 2        # from the ground to the belly
  length: 10
  width: 3       # half the body's width
  depth: 6
  neck: 1.6      # how far the head's middle is above the back
  head: 1        # the head's scale
  beak: 2
  tail: 4
  belly: feet * (legs + 1) - 1
  back: belly + depth
  head_y: 2 - length / 2
  head_z: back + neck
places: {head: [0, head_y, head_z + 2.4 * head, 4 * head], back: [0, 2, back, 2 * width]}
parts:
  - {name: body, ball: [width + 0.4, length / 2, [belly, back]]}
  - {name: breast, paint: breast, only: body, box: [width, [-length, head_y + 1], [0, back]]}
  - {name: neck, color: head, limb: [[0, head_y + 1, back - 2, 1.8], [0, head_y, head_z, 1.5]]}
  - {name: wings, color: wings, ball: [[width - 1, width + 1], [-2, length / 2], [belly + depth * 0.35, back - 0.8]], mirror: x}
  - {name: tail, color: tail, prism: [[length / 2 - 3, back - 4], [length / 2 + tail - 2, back - 0.8], [length / 2 + tail - 2, back + 0.4], [length / 2 - 3, back - 1.2]], x: 1}
  - name: feet
    if: feet
    color: feet
    mirror: x
    parts:
      - {name: legs, box: [[1, 2], [-1, 0], [0, legs + 1.6]]}
      - {name: toes, box: [[1, 3], [-3, 1], [0, 0.8]]}
  - name: head     # Its parts are measured from its middle. The skull is 4 wide, 4 long and 4.8 high.
    at: [0, head_y, head_z]
    scale: head
    parts:
      - {name: skull, color: head, box: [2, 2, 2.4], round: 1.4}
      - {name: beak, color: beak, wedge: [1, [-2 - beak, -1], [-0.8, 0.8]], high: back}
      - {name: eyes, color: eyes, dot: [2, -0.5, 0.8], from: right, mirror: x}
