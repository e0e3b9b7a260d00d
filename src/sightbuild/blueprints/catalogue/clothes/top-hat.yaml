name: top hat
also: [hat, magician's hat]
colors: {felt: [black, dark purple, green], band: [red, yellow, black], buckle: [yellow, white, yellow]}
numbers: {crown: [8.4, 6, 10.8]}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: brim, cylinder: [7, 7, [0, 0.8]]}
  - {name: crown, cylinder: [4, 4, [0.8, crown + 0.8]]}
  - {name: band, paint: band, only: crown, box: [4, 4, [0.8, 3.2]]}
  - {name: buckle, color: buckle, dot: [0, -4, 2], from: front, size: [2, 1.6]}
