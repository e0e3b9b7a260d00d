name: desk
also: [writing desk, office desk, school desk]
colors: {wood: [reddish brown, white], top: [medium nougat, tan], drawers: [tan, medium azure], handles: black, lamp: [green, red], books: blue, paper: white}
features: {lamp: usually, books: usually}
places: {top: [0, -1, 8, 6]}
parts:
  - {name: pedestal, box: [[3, 8], [-3, 4], [0, 7.2]]}
  - {name: legs, box: [[-8, -7], [-3, 4], [0, 7.2]]}
  - {name: back, box: [8, [3, 4], [4.8, 7.2]]}
  - {name: drawers, paint: drawers, box: [[4, 7], [-3, -2], [0.8, 2.4]], row: {count: 3, step: [0, 0, 2]}}
  - {name: handles, color: handles, box: [[5, 6], [-4, -2], [1.6, 2]], row: {count: 3, step: [0, 0, 2]}}
  - {name: top, color: top, box: [9, 4, [7.2, 8]]}
  - {name: paper, color: paper, box: [[-3, 1], [-3, 0], [8, 8.4]]}
  - {name: books, if: books, color: [books, red, yellow], box: [[4, 5], [1, 3], [8, 10.4]], row: {count: 3, step: [1, 0, 0]}}
  - {name: lamp, if: lamp, color: handles, box: [[-7, -6], [2, 3], [8, 11.6]]}
  - {name: shade, if: lamp, color: lamp, roof: [[-7, -3], [1, 3], [11.6, 12.8]], ridge: x}
