name: graduation cap
also: [mortarboard, graduation hat]
colors: {cap: [black, dark blue], tassel: yellow}
places: {grip: [0, 0, 0, 6]}
parts:
  - {name: cap, box: [3, 3, [0, 2.4]]}
  - {name: board, box: [5, 5, [2.4, 3.2]]}
  - {name: cord, color: tassel, box: [[0, 6], [-1, 0], [3.2, 3.6]]}
  - {name: tassel, color: tassel, box: [[5, 6], [-1, 0], [1.2, 3.2]]}
