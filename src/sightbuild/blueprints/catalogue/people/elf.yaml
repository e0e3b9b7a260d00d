name: elf
like: person body
colors: {shirt: [green, red], trousers: [red, green], hat: shirt, trim: white, shoes: shirt, belt: black}
numbers: {legs: 4.8, torso: 4.8}
parts:
  - {name: socks, paint: trim, only: legs, box: [3, 2, [1.2, 3.6]], stripes: {axis: z, every: 1.6, width: 0.8}}
  - {name: belt, paint: belt, only: torso, box: [3, 2, [legs, legs + 0.8]]}
  - name: head
    parts:
      - {name: hair, paint: hair, only: face, box: [3, [0, 3], [1.6, 6]]}
      - {name: ears, color: skin, prism: [[2, 2.4], [4, 2.4], [5, 4.4], [2, 4]], y: [0, 1], mirror: x}
      - {name: brim, color: trousers, box: [3, 3, [4.8, 6]]}
      - {name: hat, color: hat, box: [3, 3, [6, 10.8]], taper: 0.33}
      - {name: bobble, color: yellow, box: [1, 1, [10.8, 12]]}
