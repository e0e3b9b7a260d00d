name: bed
also: [bedstead, single bed, twin bed]
colors: {blanket: [blue, red, bright pink], frame: [reddish brown, medium nougat, white], sheets: white, pillow: white}
numbers: {width: 4}
places: {top: [0, -1, 4.4, 8], seat: [0, -1, 4.4, 8]}
parts:
  - {name: frame, color: frame, box: [width + 1, 8, [1.2, 2.4]]}
  - {name: mattress, color: sheets, box: [width + 1, 7, [2.4, 3.6]]}
  - {name: blanket, box: [width + 1, [-7, 2], [2.4, 4.4]]}
  - {name: sheet, color: sheets, box: [width + 1, [1, 2], [3.6, 4.4]]}
  - {name: pillow, color: pillow, box: [width - 1, [4, 7], [3.6, 5.2]], taper: [0.9, 0.7]}
  - {name: headboard, color: frame, prism: [[-width, 2.4], [width, 2.4], [width, 7.2], [1, 8.4], [-1, 8.4], [-width, 7.2]], y: [7, 8]}
  - {name: footboard, color: frame, box: [width, [-8, -7], [2.4, 3.6]]}
  - {name: posts, color: frame, box: [[width, width + 1], [7, 8], [0, 8.4]], mirror: x}
  - {name: legs, color: frame, box: [[width, width + 1], [-8, -7], [0, 4.8]], mirror: x}
  - {name: middle legs, color: frame, box: [[width - 1, width + 1], 1, [0, 1.2]], mirror: x}
