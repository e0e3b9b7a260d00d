name: four legs
about: The body of any animal that stands on four legs.
colors: {coat: medium nougat, belly: coat, legs: coat, feet: legs, snout: coat, ears: coat, tail: coat, nose: black, eyes: black}
numbers:
  legs: 3.6      # from the ground to the belly
  length: 10     # of the body; keep it even
  width: 3       # half the body's width
  depth: 4.8     # from the belly to the back
  leg_width: 2
  neck: 2        # how far the head's middle is above the back
  reach: 1       # how far it is in front of the chest
  head: 1        # the head's scale
  snout: 2
  ears: 2
  tail: 3
  back: legs + depth
  head_y: -length / 2 - reach
  head_z: back + neck
places: {head: [0, head_y, head_z + 2.4 * head, 5 * head], back: [0, 1, back, 2 * width], mouth: [0, head_y - (2 + snout) * head, head_z - 2 * head, 6]}
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 1.6}
  - {name: belly, paint: belly, only: body, box: [width - 1, length, [legs, legs + depth / 2]]}
  - {name: legs, color: legs, box: [[width - leg_width, width], [length / 2 - leg_width, length / 2], [0, legs + 2]], mirror: xy}
  - {name: feet, paint: feet, only: legs, box: [width, length, [0, 1.2]]}
  - {name: neck, limb: [[0, 2 - length / 2, back - 2, 2], [0, head_y + 0.5, head_z - 1, 1.8]]}
  - {name: tail, color: tail, limb: [[0, length / 2 - 1, back - 1.4, 1], [0, length / 2 + tail / 2, back + tail / 2, 0.8]]}
  - name: head     # Its parts are measured from its middle. The skull is 6 wide, 4 long and 4.8 high.
    at: [0, head_y, head_z]
    scale: head
    parts:
      - {name: skull, box: [3, 2, 2.4], round: 1.2}
      - {name: snout, color: snout, box: [2, [-2 - snout, -1], [-2.4, 0]], round: 0.8}
      - {name: ears, color: ears, box: [[1, 3], [0, 1], [1.6, 2.4 + ears]], taper: [0.5, 1], lean: [0.5, 0], mirror: x}
      - {name: nose, color: nose, dot: [0, -2 - snout, -0.4], from: front, size: [2, 0.8]}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.8], from: front, mirror: x}
