name: ballerina
also: [ballet dancer]
near: [dancer, gymnast]
like: person body
colors: {shirt: [bright pink, white], sleeves: skin, trousers: white, shoes: shirt, tutu: [dark pink, bright light blue], skin: [light nougat, medium nougat, reddish brown]}
numbers: {legs: 7.2, torso: 4.8}
parts:
  - {name: tutu, color: tutu, cylinder: [6, 6, [legs - 0.8, legs + 0.4]]}
  - name: head
    parts:
      - {name: bun, color: hair, box: [1, [0, 2], [6, 7.6]]}
