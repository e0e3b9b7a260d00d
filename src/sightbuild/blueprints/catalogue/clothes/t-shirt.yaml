name: T-shirt
also: [shirt, tee shirt]
colors: {shirt: [blue, red, white], collar: white, stripe: [yellow, white, red]}
parts:
  - {name: shirt, prism: [[0, 0], [5, 0], [5, 9.6], [7, 7.2], [9, 9.6], [5, 14.4], [2, 14.4], [1, 13.2], [0, 13.2]], y: [-1, 2], mirror: x}
  - {name: collar, paint: collar, box: [2, 2, [12.4, 14.4]]}
  - {name: stripe, paint: stripe, box: [5, 2, [6, 8.4]]}
