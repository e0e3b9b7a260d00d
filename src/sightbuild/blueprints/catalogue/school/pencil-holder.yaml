name: pencil holder
also: [pen holder, pencil pot, pen pot, desk tidy]
colors: {pot: [blue, red, lime], stripe: white, pencils: yellow, pens: red, crayons: green, tips: tan}
features: {pencils: usually}
parts:
  - {name: pot, box: [4, 4, [0, 9.6]]}
  - {name: stripe, paint: stripe, box: [4, 4, [6, 7.2]]}
  - {name: inside, cut: yes, box: [3, 3, [1.2, 9.6]]}
  - {name: pencils, if: pencils, color: [pencils, pens, crayons], box: [[-2, -1], [1, 2], [1.2, 14.4]], copies: [[3, 0, 0], [2, -3, 0]]}
  - {name: tips, if: pencils, color: tips, box: [[-2, -1], [1, 2], [14.4, 15.6]], copies: [[3, 0, 0], [2, -3, 0]]}
