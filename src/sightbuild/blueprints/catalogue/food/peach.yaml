name: peach
like: apple
colors: {skin: [bright light orange, light nougat], blush: [orange, bright pink]}
drop: [shine]
parts:
  - {name: skin, ball: [5, 5, [-0.4, 9.6]]}
  - {name: blush, paint: blush, only: skin, ball: [4, -3, 6, 4.4]}
