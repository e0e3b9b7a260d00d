name: nutcracker
also: [toy soldier]
near: [royal guard]
like: person body
colors: {shirt: red, trousers: white, hat: black, braid: yellow, hair: white}
parts:
  - {name: boots, paint: hat, only: legs, box: [3, 2, [0, 3.2]]}
  - {name: belt, paint: hat, only: torso, box: [3, 2, [legs, legs + 0.8]]}
  - {name: buttons, color: braid, dot: [1.5, -2, legs + 2], from: front, copies: [[0, 0, 1.6]], mirror: x}
  - name: head
    parts:
      - {name: hat, color: hat, box: [3, 3, [5.2, 10.8]]}
      - {name: band, paint: braid, box: [3, 3, [5.2, 6]]}
