name: bus stop
also: [bus shelter]
colors: {shelter: [red, dark green], glass: bright light blue, pavement: light bluish grey, bench: medium nougat, sign: yellow}
parts:
  - {name: pavement, color: pavement, box: [9, 4, [0, 0.8]]}
  - {name: glass, color: glass, box: [[-8, 4], [2, 3], [0.8, 9.2]]}
  - {name: posts, box: [[-8, -7], [-2, 3], [0.8, 9.2]], copies: [[11, 0, 0]]}
  - {name: roof, box: [[-9, 5], [-3, 4], [9.2, 10]]}
  - {name: bench, color: bench, box: [[-6, 2], [0, 2], [0.8, 3.2]]}
  - {name: pole, color: dark bluish grey, box: [[7, 8], [-3, -2], [0.8, 10]]}
  - {name: sign, color: sign, box: [[6, 9], [-3, -2], [10, 13.2]]}
  - {name: badge, color: shelter, dot: [7.5, -3, 11.6], from: front, size: [3, 0.8]}
