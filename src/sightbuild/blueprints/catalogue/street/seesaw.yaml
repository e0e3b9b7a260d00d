name: seesaw
also: [see-saw, teeter-totter]
colors: {plank: [red, yellow], stand: [blue, red], seats: [yellow, blue], handles: light bluish grey, grass: green}
places: {seat: [-9, 0, 2.4, 3]}
parts:
  - {name: grass, color: grass, box: [11, 3, [0, 0.8]]}
  - {name: stand, color: stand, roof: [3, 2, [0.8, 4.8]]}
  - {name: plank, box: [[-11, -7], 1, [0.8, 2]], row: {count: 10, step: [2, 0, 0.4]}}
  - {name: seats, color: seats, box: [[-11, -8], 2, [2, 2.4]], copies: [[19, 0, 3.6]]}
  - {name: stems, color: handles, box: [[-7, -6], 1, [2.8, 4.8]], copies: [[13, 0, 2.4]]}
  - {name: handles, color: handles, box: [[-7, -6], 2, [4.8, 5.6]], copies: [[13, 0, 2.4]]}
