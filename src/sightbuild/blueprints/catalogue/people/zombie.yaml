name: zombie
like: person body
colors: {shirt: [dark tan, dark purple], trousers: dark bluish grey, skin: [lime, sand green], hair: black, eyes: red, mouth: black}
parts:
  - {name: arms, parts: [{name: sleeves, box: [[width - 1, width + 2], [-3, 1], [shoulders - 2, shoulders]]}, {name: hands, color: hands, box: [[width, width + 2], [-7, -2], [shoulders - 1.6, shoulders - 0.4]]}]}
  - {name: rips, color: skin, dot: [-1.5, -2, legs + 1.2], from: front, size: [1, 1.6], copies: [[3, 0, 1.2]]}
