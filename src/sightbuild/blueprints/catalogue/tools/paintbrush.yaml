name: paintbrush
colors: {handle: [red, medium nougat], band: light bluish grey, bristles: tan, paint: [blue, green]}
places: {grip: [0, 6, 1]}
parts:
  - {name: handle, prism: [[-4, -2], [4, -2], [1, 2], [2, 9], [1, 11], [-1, 11], [-2, 9], [-1, 2]], z: [0, 2]}
  - {name: band, color: band, box: [4, [-4, -1], [0, 2.4]]}
  - {name: bristles, color: bristles, box: [4, [-10, -3], [0, 2]]}
  - {name: tip, paint: paint, box: [4, [-10, -8], [0, 2]]}
