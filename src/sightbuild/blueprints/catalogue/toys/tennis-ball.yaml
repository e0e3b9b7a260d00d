name: tennis ball
colors: {felt: lime, seam: white}
parts:
  - {name: felt, ball: [5, 5, [-0.8, 9.2]]}
  - {name: seam, paint: seam, box: [[2, 3], 5, [0, 10]], mirror: x}
