name: bowling pin
also: [skittle]
colors: {pin: [white, yellow], stripes: [red, blue]}
parts:
  - {name: pin, turned: [[2.4, 0], [4, 4], [4, 7.2], [2, 12], [2, 14], [3, 16], [3, 17.6], [1.6, 19.2], [0, 19.2]]}
  - {name: stripes, paint: stripes, box: [4, 4, [11.6, 12.4]], copies: [[0, 0, 1.6]]}
