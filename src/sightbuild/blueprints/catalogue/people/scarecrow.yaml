name: scarecrow
like: cowboy
colors: {shirt: [red, green], hat: dark tan, skin: tan, hair: yellow, hands: yellow, shoes: yellow, waistcoat: blue}
drop: [star]
parts:
  - {name: arms, parts: [{name: sleeves, box: [[width - 1, width + 4], 1, [shoulders - 2, shoulders]]}, {name: hands, color: hands, box: [[width + 3, width + 6], 1, [shoulders - 1.6, shoulders - 0.4]]}]}
