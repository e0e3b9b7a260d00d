name: Santa Claus
also: [Santa, Father Christmas]
like: person body
colors: {shirt: red, trousers: shirt, fur: white, hair: white, beard: white, belt: black, buckle: yellow, hands: black, sack: reddish brown, skin: light nougat}
numbers: {legs: 4.8, width: 4}
features: {sack: usually, hat: on}
drop: [mouth]
parts:
  - {name: belly, box: [4, 3, [legs, shoulders - 1.2]]}
  - {name: fur, paint: fur, only: [belly, torso], box: [1, 3, [legs, shoulders]]}
  - {name: belt, paint: belt, only: [belly, torso], box: [4, 3, [legs + 0.8, legs + 2]]}
  - {name: buckle, color: buckle, dot: [0, -3, legs + 1.4], from: front, size: [2, 1.2]}
  - name: head
    parts:
      - {name: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: brim, if: hat, color: fur, box: [3, 3, [4.8, 6]]}
      - {name: hat, if: hat, color: shirt, box: [3, 3, [6, 9.6]], taper: 0.33}
      - {name: bobble, if: hat, color: fur, box: [1, 1, [9.6, 11.2]]}
      - {name: beard, color: beard, prism: [[-3, 2.4], [3, 2.4], [3, 0], [1, -2.4], [-1, -2.4], [-3, 0]], y: [-4, -2]}
  - {name: sack, if: sack, color: sack, box: [3, [2, 7], [0, 8.4]], round: 1.6}
