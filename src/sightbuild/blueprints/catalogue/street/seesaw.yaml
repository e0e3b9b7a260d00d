name: seesaw
also: [see-saw, teeter-totter]
colors: {plank: [red, yellow], stand: [blue, red], seats: [yellow, blue], handles: light bluish grey, grass: green}
places: {seat: [-9, 0, 2.4, 7]}
parts:
  - {name: grass, color: grass, box: [11, 3, [0, 0.8]]}
  - {name: stand, color: stand, roof: [3, 2, [0.8, 6]]}
  - {name: plank, box: [[-11, -7], 1, [0.8, 2]], row: {count: 10, step: [2, 0, 0.8]}}
  - {name: seats, color: seats, box: [[-11, -9], 2, [2, 2.8]], copies: [[20, 0, 7.2]]}
  - {name: stems, color: handles, box: [[-7, -6], 1, [3.6, 5.6]], copies: [[13, 0, 4.8]]}
  - {name: handles, color: handles, box: [[-7, -6], 2, [5.6, 6.4]], copies: [[13, 0, 4.8]]}
