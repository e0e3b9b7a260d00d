name: chef
also: [cook]
near: [baker]
like: person body
colors: {shirt: white, trousers: [black, dark bluish grey], hat: white, scarf: red, skin: [tan, medium nougat, reddish brown]}
parts:
  - {name: scarf, paint: scarf, only: torso, box: [2, 2, [shoulders - 1.2, shoulders]]}
  - {name: buttons, color: black, dot: [1.5, -2, legs + 1.6], from: front, copies: [[0, 0, 1.6]], mirror: x}
  - name: head
    parts:
      - {name: band, color: hat, box: [3, 3, [5.2, 8]]}
      - {name: hat, color: hat, box: [4, 4, [7.6, 10.8]], round: 1.2}
