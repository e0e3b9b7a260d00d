name: cage
also: [birdcage, bird cage, animal cage]
near: [hutch, rabbit hutch, hamster cage]
colors: {bars: [bright light orange, dark bluish grey], floor: reddish brown}
places: {seat: [0, 0, 1.2, 10]}
parts:
  - {name: floor, color: floor, box: [7, 7, [0, 1.2]]}
  - {name: bars, box: [[6, 7], [6, 7], [1.2, 14.4]], copies: [[-4, 0, 0], [0, -4, 0]], mirror: xy}
  - {name: rim, box: [7, 7, [14.4, 15.2]]}
  - {name: handle, box: [2, 2, [15.2, 17.6]], taper: 0.4}
