name: cross
colors: {cross: [reddish brown, white, bright light orange], step: light bluish grey, grass: green}
parts:
  - {name: grass, color: grass, box: [4, 4, [0, 0.8]]}
  - {name: step, color: step, box: [3, 2, [0.8, 2]]}
  - {name: post, box: [1, 1, [2, 17.6]]}
  - {name: arms, box: [5, 1, [11.6, 14]]}
