name: person body
about: The body of a standing person, doll or monster.
colors: {shirt: red, sleeves: shirt, trousers: blue, skirt: shirt, shoes: black, skin: tan, hands: skin, hair: reddish brown, eyes: black, mouth: dark red}
features: {hair: on, long hair: off, skirt: off}
numbers:
  legs: 6        # from the ground to the waist
  torso: 6
  width: 3       # half the body's width
  head: 1        # the head's scale
  shoulders: legs + torso
  crown: shoulders + 6 * head
places: {head: [0, 0, crown, 6 * head], hand: [width + 1, -3.5, legs + 2, 10], back: [0, 4, legs, 6]}
parts:
  - {name: legs, color: trousers, box: [[1, width], [-1, 2], [0, legs]], mirror: x}
  - {name: hips, color: trousers, box: [width, 2, [legs - 1.2, legs]]}
  - {name: shoes, color: shoes, box: [[1, width], [-2, 2], [0, 1.2]], mirror: x}
  - {name: torso, box: [width, 2, [legs, shoulders]]}
  - {name: skirt, if: skirt, color: skirt, box: [width + 2, 4, [1.2, legs + 0.4]], taper: [width / (width + 2), 0.5]}
  - name: arms
    color: sleeves
    mirror: x
    parts:
      - {name: sleeves, box: [[width - 1, width + 2], 1, [shoulders - 1.6, shoulders]], taper: [0.67, 1], lean: [-0.5, 0]}
      - {name: sleeves, box: [[width, width + 2], 1, [legs + 1.2, shoulders - 1.2]]}
      - {name: sleeves, box: [[width, width + 2], [-2, 0], [legs + 1.2, legs + 2.8]]}
      - {name: hands, color: hands, box: [[width, width + 2], [-4, -2], [legs + 1.2, legs + 2.8]]}
  - name: head     # Its parts are measured from the middle of the chin. The skull is 6 wide, 6 long and 6 high.
    at: [0, 0, shoulders]
    scale: head
    parts:
      - {name: face, color: skin, box: [3, 3, [0, 6]], round: 1}
      - {name: hair, if: hair, paint: hair, only: face, box: [3, 3, [4.8, 6]]}
      - {name: hair, if: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: long hair, if: long hair, color: hair, box: [4, [0, 4], [-1.2, 5.6]], round: 1}
      - {name: eyes, color: eyes, dot: [1.5, -3, 3.4], from: front, size: [1, 1.2], mirror: x}
      - {name: mouth, picture: [m..m, .mm.], key: {m: mouth}, at: [0, -3, 1.6], size: [1, 0.4]}
