name: musical note
also: [music note, quaver]
colors: {note: [black, dark purple, blue], stand: white, shine: light bluish grey}
parts:
  - {name: stand, color: stand, box: [[-8, 7], 3, [0, 0.8]]}
  - {name: heads, cylinder: [[-7, -1], 1, [0.4, 4.8]], axis: y, copies: [[8, 0, 0]]}
  - {name: stems, box: [[-2, -1], 1, [2, 15.2]], copies: [[8, 0, 0]]}
  - {name: beam, box: [[-2, 7], 1, [12.8, 15.2]]}
  - {name: shine, color: shine, dot: [-4.5, -1, 3.2], from: front, copies: [[8, 0, 0]]}
