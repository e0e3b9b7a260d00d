name: popcorn
colors: {stripes: [red, blue], carton: white, popcorn: bright light yellow, butter: yellow}
parts:
  - {name: carton, color: carton, box: [5, 3, [0, 9.6]]}
  - {name: stripes, paint: stripes, stripes: {axis: x, every: 4, width: 2}}
  - {name: popcorn, color: [popcorn, carton, butter], ball: [[-5, -1], [-3, 1], [8.8, 12.4]], row: [{count: 3, step: [3, 0, 0]}, {count: 2, step: [0, 2, 0.8]}]}
