name: broom
colors: {bristles: [yellow, tan], handle: reddish brown, band: red}
places: {grip: [0, 0, 13]}
parts:
  - {name: bristles, box: [4, 2, [0, 6]], taper: [0.5, 1]}
  - {name: band, color: band, box: [2, 2, [6, 7.2]]}
  - {name: handle, color: handle, box: [1, 1, [7.2, 21.6]]}
