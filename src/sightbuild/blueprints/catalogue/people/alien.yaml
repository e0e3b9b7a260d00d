name: alien
also: [martian, extraterrestrial]
like: person body
colors: {skin: [lime, medium azure, medium lavender], shirt: light bluish grey, trousers: shirt, shoes: dark purple, tips: yellow, mouth: black}
main: skin
numbers: {legs: 3.6, torso: 4.8, width: 3}
features: {hair: off, antennae: usually}
parts:
  - name: head
    parts:
      - {name: face, color: skin, prism: [[-2, 0], [2, 0], [5, 3.6], [5, 7.2], [3, 8.4], [-3, 8.4], [-5, 7.2], [-5, 3.6]], y: 3}
      - {name: eyes, picture: [kk....kk, kkk..kkk, .kk..kk.], key: {k: eyes}, size: [1, 1.2], at: [0, -3, 4.8]}
      - {name: antennae, if: antennae, color: skin, box: [[2, 3], [0, 1], [8.4, 10.8]], mirror: x}
      - {name: tips, if: antennae, color: tips, box: [[2, 4], 1, [10.8, 12]], mirror: x}
