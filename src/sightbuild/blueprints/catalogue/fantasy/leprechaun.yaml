name: leprechaun
like: person body
colors: {shirt: green, trousers: dark green, hair: orange, beard: orange, hat: green, buckle: yellow}
numbers: {legs: 3.6, torso: 4.8}
parts:
  - name: head
    parts:
      - {name: beard, color: beard, box: [3, [-4, 0], [-1.2, 0.8]]}
      - {name: hat, color: hat, parts: [{box: [4, 4, [5.2, 6]]}, {box: [3, 3, [6, 10]]}, {paint: black, box: [3, 3, [6, 7.2]]}]}
      - {name: buckle, color: buckle, dot: [0, -3, 6.6], from: front, size: [2, 1.2]}
