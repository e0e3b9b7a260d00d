name: poo
also: [poop, poo emoji, poop emoji, pile of poo]
colors: {poo: reddish brown, eyes: white, pupils: black}
parts:
  - {name: poo, box: [6 - i * 1.5, 5 - i, [0, 3.6]], round: 1.2, row: {count: 3, step: [0, 0, 3.2]}}
  - {name: tip, box: [2, 2, [9.6, 13.2]], taper: 0.2, lean: [1, 0]}
  - {name: eyes, picture: [ww, kw], key: {k: pupils, w: eyes}, size: [1, 1.2], at: [2, -4, 5], mirror: x}
  - {name: mouth, picture: [w....w, .wwww.], key: {w: eyes}, at: [0, -5, 1.8]}
