name: cardboard box
also: [box, open box]
near: [crate, toy box]
colors: {box: [medium nougat, dark tan], tape: tan}
places: {seat: [0, 0, 3.6, 10], top: [0, 0, 3.6, 10]}
parts:
  - {name: box, box: [6, 6, [0, 6]]}
  - {name: inside, cut: yes, box: [5, 5, [3.6, 7]]}
  - {name: flaps, prism: [[5, 5.2], [6, 5.2], [9, 7.2], [9, 8], [8, 8], [5, 6]], y: 5, mirror: x}
  - {name: tape, paint: tape, box: [1, 6, [2, 6]]}
