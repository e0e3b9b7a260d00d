name: cricket bat
like: baseball bat
colors: {bat: tan, grip: blue, sticker: red}
parts:
  - {name: bat, parts: [{box: [2, 1, [0.8, 14]]}, {box: [1, 1, [14, 20.4]]}]}
  - {name: grip, paint: grip, only: bat, box: [2, 2, [14.4, 21]]}
  - {name: sticker, color: sticker, dot: [0, -1, 11], from: front, size: [2, 3.2]}
