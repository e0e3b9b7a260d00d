name: beach
also: [seaside]
colors: {sand: tan, sea: medium azure, foam: white, parasol: red, towel: blue, bucket: yellow}
places: {top: [5, 2, 1.2, 10]}
parts:
  - {name: sea, color: sea, box: [12, 10, [0, 0.8]]}
  - {name: foam, paint: foam, box: [12, [-5, -4], [0.4, 0.8]]}
  - {name: sand, box: [12, [-4, 10], [0, 1.2]]}
  - {name: towel, paint: towel, box: [[-3, 0], [-2, 5], [0.8, 1.2]]}
  - {name: pole, color: foam, box: [[-7, -5], [4, 6], [1.2, 9.6]]}
  - {name: parasol, color: parasol, box: [[-10, -2], [1, 9], [8.4, 10.8]], taper: 0.2}
  - {name: bucket, color: bucket, box: [[-10, -8], [-2, 0], [1.2, 3.2]]}
  - {name: sandcastle, color: dark tan, box: [[7, 11], [6, 9], [1.2, 3.6]]}
  - {name: turrets, color: dark tan, box: [[7, 8], [6, 9], [3.6, 4.8]], copies: [[3, 0, 0]]}
