name: cyclops
like: person body
colors: {shirt: [reddish brown, dark tan], sleeves: skin, trousers: skin, shoes: skin, skin: [sand green, medium nougat], club: dark brown}
numbers: {width: 4}
drop: [hair, long hair]
parts:
  - {name: eyes, picture: [wwww, wkkw, wkkw, wwww], key: {w: white, k: eyes}, at: [0, -3, 3.8], size: [1, 0.6]}
  - {name: club, color: club, box: [[5, 6], [-4, -3], [legs + 2.8, legs + 9.6]], taper: 2.5}
