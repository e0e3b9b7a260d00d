name: bookshelf
also: [bookcase, shelving, shelving unit]
near: [shelf, shelves]
colors: {wood: [reddish brown, white, medium nougat]}
numbers: {shelves: [4, 3, 5], top: shelves * 4.4}
features: {books: on}
places: {top: [0, 0, top + 0.8, 4]}
parts:
  - {name: sides, box: [[5, 6], 2, [0, top]], mirror: x}
  - {name: back, box: [6, [1, 2], [0, top]]}
  - {name: shelves, box: [6, 2, [0, 0.8]], row: {count: shelves, step: [0, 0, 4.4]}}
  - {name: top, box: [6, 2, [top, top + 0.8]]}
  - name: books
    if: books
    row: {count: shelves, step: [0, 0, 4.4]}
    parts:
      - {name: tall books, color: [red, blue, white, green, orange], box: [[-5, -4], [-2, 0], [0.8, 3.6]], row: {count: 5, step: [2, 0, 0]}}
      - {name: short books, color: [yellow, lime, dark purple, medium azure], box: [[-4, -3], [-2, 0], [0.8, 3.2]], row: {count: 4, step: [2, 0, 0]}}
