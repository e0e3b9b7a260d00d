name: witch hat
also: [wizard hat, witch's hat, wizard's hat]
colors: {hat: [black, dark purple, dark blue], band: [dark purple, orange, yellow], buckle: yellow}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: brim, cylinder: [7, 7, [0, 0.8]]}
  - {name: hat, cylinder: [4, 4, [0.8, 12.8]], taper: 0.2}
  - {name: band, paint: band, only: hat, box: [4, 4, [0.8, 3.2]]}
  - {name: buckle, color: buckle, dot: [0, -4, 2], from: front, size: [2, 1.6]}
