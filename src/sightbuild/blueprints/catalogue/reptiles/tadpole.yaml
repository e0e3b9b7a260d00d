name: tadpole
also: [polliwog]
colors: {skin: [dark green, black], tail: sand green, water: medium azure, eyes: white, pupils: black}
parts:
  - {name: water, color: water, cylinder: [6, [-9, 12], [0, 0.8]]}
  - {name: body, box: [3, [-7, 1], [0.8, 6]], round: 1.6}
  - {name: tail, color: tail, prism: [[0, 0.8], [6, 0.8], [11, 4.8], [6, 4], [3, 5.2], [0, 4.4]], x: 1}
  - {name: eyes, picture: [kw], key: {k: pupils, w: eyes}, size: [1, 1.2], at: [2, -7, 4], mirror: x}
