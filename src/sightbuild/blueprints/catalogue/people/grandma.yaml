name: grandma
also: [granny, grandmother, nana, gran, old lady, old woman]
like: woman
colors: {shirt: [medium lavender, dark turquoise, dark pink], skirt: [dark purple, dark blue, dark bluish grey], hair: [white, light bluish grey, white], walking stick: reddish brown, necklace: white}
features: {long hair: off, skirt: on, walking stick: usually}
parts:
  - {name: bun, color: hair, box: [2, [-1, 3], [crown - 0.4, crown + 2]], round: 0.8}
  - {name: necklace, picture: [n..n, .nn.], key: {n: necklace}, at: [0, -2, shoulders - 1.2]}
  - {name: walking stick, if: walking stick, color: walking stick, box: [[-5, -4], [-4, -3], [0, legs + 1.6]]}
