name: sombrero
colors: {straw: [bright light orange, tan], band: red, trim: green}
places: {grip: [0, 0, 0, 7]}
parts:
  - {name: brim, cylinder: [9, 9, [0, 0.8]]}
  - {name: trim, color: trim, cylinder: [9, 9, [0.8, 1.6]], hole: 0.85}
  - {name: crown, cylinder: [4, 4, [0.8, 7.2]], taper: 0.5}
  - {name: band, paint: band, only: crown, box: [4, 4, [0.8, 2.4]]}
