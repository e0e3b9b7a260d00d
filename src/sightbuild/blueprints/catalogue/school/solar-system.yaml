name: solar system
colors: {sun: yellow, base: [black, dark blue], posts: dark bluish grey, mercury: light bluish grey, venus: tan, earth: blue, land: green, mars: red, jupiter: medium nougat, belts: white, saturn: bright light yellow, rings: dark tan, uranus: medium azure, neptune: dark azure}
main: base
parts:
  - {name: base, box: [[-19, 20], 3, [0, 0.8]]}
  - {name: sun, color: sun, ball: [-15, 0, 4, 4]}
  - {name: posts, color: posts, box: [[-10, -9], [0, 1], [0.8, 3.2]], copies: [[2, 0, 0], [5, 0, 0], [8, 0, 0], [12, 0, 0], [19, 0, 0], [25, 0, 0], [28, 0, 0]]}
  - {name: mercury, color: mercury, box: [[-10, -9], [0, 1], [3.2, 4.4]]}
  - {name: venus, color: venus, box: [[-8, -6], 1, [3.2, 5.2]]}
  - {name: earth, color: earth, box: [[-5, -3], 1, [3.2, 5.2]]}
  - {name: land, paint: land, box: [[-5, -4], 1, [4, 5.2]]}
  - {name: mars, color: mars, box: [[-2, -1], [0, 1], [3.2, 4.4]]}
  - {name: jupiter, color: jupiter, ball: [2.5, 0.5, 5, 2.6]}
  - {name: belts, paint: belts, only: jupiter, stripes: {axis: z, every: 1.6, width: 0.4}}
  - {name: rings, color: rings, cylinder: [[6, 14], 4, [4.4, 5.2]]}
  - {name: saturn, color: saturn, ball: [10, 0, 4.8, 2.2]}
  - {name: uranus, color: uranus, box: [[15, 17], 1, [3.2, 5.2]]}
  - {name: neptune, color: neptune, box: [[18, 20], 1, [3.2, 5.2]]}
