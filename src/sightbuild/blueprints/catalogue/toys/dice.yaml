name: dice
also: [die]
odd: xy
colors: {faces: [white, red, blue], spots: [black, white, white], one: [red, white, yellow]}
places: {top: [0, 0, 10.8, 9]}
parts:
  - {name: faces, box: [5.5, 5.5, [0, 10.8]]}
  - {name: five, picture: [kk.....kk, ........., ........., ...kkk..., ........., ........., kk.....kk], key: {k: spots}, size: [1, 1.2], at: [0, -5.5, 5.4], from: front}
  - {name: two, color: spots, dot: [-3, 5.5, 2.4], from: back, size: [2, 2], copies: [[6, 0, 6]]}
  - {name: three, color: spots, dot: [5.5, -3, 2.4], from: right, size: [2, 2], copies: [[0, 3, 3], [0, 6, 6]]}
  - {name: four, color: spots, dot: [-5.5, 3, 2.4], from: left, size: [2, 2], copies: [[0, 0, 6]], mirror: y}
  - {name: one, color: one, dot: [0, 0, 10.8], from: top, size: [3, 3]}
