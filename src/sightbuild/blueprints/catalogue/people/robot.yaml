name: robot
also: [android, droid, bot]
near: [mech]
like: person body
colors: {shirt: [light bluish grey, blue, red], sleeves: dark bluish grey, trousers: dark bluish grey, shoes: [red, yellow, black], hands: shoes, skin: light bluish grey, eyes: medium azure, mouth: black, buttons: yellow}
numbers: {width: 4, torso: 7.2, legs: [4.8, 3.6, 6]}
features: {hair: off, antenna: usually}
parts:
  - {name: shoes, color: shoes, box: [[1, 4], [-3, 2], [0, 1.2]], mirror: x}
  - {name: panel, paint: black, only: torso, box: [3, [-2, -1], [legs + 2, legs + 5.6]]}
  - {name: buttons, picture: [r.yy, ...., gg.b], key: {r: red, y: buttons, g: lime, b: eyes}, at: [0, -2, legs + 3.8]}
  - name: head
    parts:
      - {name: face, color: skin, box: [3, 3, [0.8, 6]]}
      - {name: neck, color: sleeves, box: [1, 1, [0, 0.8]]}
      - {name: ears, color: shoes, box: [4, 1, [2.8, 4.4]]}
      - {name: antenna, if: antenna, color: sleeves, box: [1, 1, [6, 7.6]]}
      - {name: lamp, if: antenna, color: shoes, box: [1, 1, [7.6, 8.8]]}
      - {name: eyes, color: eyes, dot: [2, -3, 4.2], from: front, size: [2, 1.6], mirror: x}
      - {name: mouth, color: mouth, dot: [0, -3, 2], from: front, size: [4, 0.8]}
