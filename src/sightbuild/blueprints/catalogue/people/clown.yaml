name: clown
near: [jester]
like: person body
colors: {shirt: [yellow, lime], sleeves: red, trousers: blue, shoes: red, skin: white, hair: orange, nose: red, mouth: red}
parts:
  - {name: shoes, color: shoes, box: [[1, 3], [-5, 2], [0, 1.2]], mirror: x}
  - {name: buttons, color: nose, dot: [0, -2, legs + 1.6], from: front, size: [2, 0.8], row: {count: 3, step: [0, 0, 1.6]}}
  - name: head
    parts:
      - {name: curls, color: hair, ball: [[2, 6], [-1, 3], [2.4, 6.4]], mirror: x}
      - {name: nose, color: nose, box: [1, [-4, -2], [2, 3.2]]}
      - {name: hat, color: trousers, box: [2, 2, [6, 9.6]], taper: 0.4}
