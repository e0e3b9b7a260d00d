name: ninja
like: person body
colors: {shirt: [black, red, white], trousers: shirt, hands: black, belt: [red, black, black], sword: light bluish grey, skin: tan}
features: {sword: on}
drop: [mouth, hair, long hair]
parts:
  - name: head
    parts:
      - {name: face, color: shirt, box: [3, 3, [0, 6]], round: 1}
      - {name: slit, paint: skin, box: [3, [-3, -2], [2.8, 4]]}
      - {name: headband, paint: belt, box: [3, 3, [4.4, 5.2]]}
      - {name: ties, color: belt, box: [1, [2, 5], [4.4, 5.2]]}
  - {name: belt, paint: belt, only: torso, box: [3, 2, [legs, legs + 1.2]]}
  - name: sword
    if: sword
    parts:
      - {name: guard, color: yellow, box: [[3, 6], [-4, -3], [legs + 2.8, legs + 3.2]]}
      - {name: blade, color: sword, box: [[4, 5], [-4, -3], [legs + 3.2, legs + 13.2]]}
