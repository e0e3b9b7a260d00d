name: balloon
also: [party balloon]
colors: {balloon: [red, blue, yellow], shine: white, string: white, weight: dark bluish grey}
places: {grip: [0, 0, 2]}
parts:
  - {name: weight, color: weight, box: [3, 3, [0, 0.8]]}
  - {name: string, color: string, box: [1, 1, [0.8, 8]]}
  - {name: balloon, turned: [[1, 8], [4, 12], [4.2, 15.2], [3, 17.6], [1, 18.4]]}
  - {name: shine, color: shine, dot: [-1.5, -4, 15.2], from: front, size: [1, 1.6]}
