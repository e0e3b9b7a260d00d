name: footballer
also: [soccer player, football player]
like: person body
colors: {shirt: [red, blue, yellow], trousers: white, stripe: white, ball: white, grass: green, skin: [medium nougat, tan, reddish brown], hair: black}
parts:
  - {name: knees, paint: skin, only: legs, box: [3, 2, [2.8, 4]]}
  - {name: socks, paint: shirt, only: legs, box: [3, 2, [1.2, 2.8]]}
  - {name: stripe, paint: stripe, only: torso, box: [1, 2, [legs, shoulders]]}
  - {name: grass, color: grass, box: [4, [-7, 3], [0, 0.4]]}
  - {name: ball, color: ball, ball: [2, [-7, -3], [0, 4]]}
  - {name: patches, color: black, dot: [0.5, -7, 2], from: front, copies: [[-1, 0, 0.8]]}
