name: devil
also: [demon]
like: person body
colors: {skin: red, shirt: black, trousers: skin, horns: white, mouth: white}
main: skin
drop: [hair, long hair]
parts:
  - {name: tail, color: skin, prism: [[1, legs - 1.2], [6, legs - 1.2], [7, legs + 3.6], [5, legs + 3.6], [5, legs], [1, legs]], x: 1}
  - name: head
    parts:
      - {name: horns, color: horns, box: [[1, 3], 1, [5.6, 8.8]], taper: 0.4, lean: [0.5, 0], mirror: x}
