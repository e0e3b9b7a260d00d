name: picnic table
also: [picnic bench]
colors: {wood: [medium nougat, red], legs: reddish brown}
places: {top: [0, 0, 6.8, 8]}
parts:
  - {name: legs, color: legs, box: [[5, 6], [1, 3], [0, 6]], mirror: xy}
  - {name: beams, color: legs, box: [[5, 6], 8, [2, 3.2]], mirror: x}
  - {name: feet, color: legs, box: [[5, 6], [6, 7], [0, 2]], mirror: xy}
  - {name: benches, box: [8, [5, 8], [3.2, 4]], mirror: y}
  - {name: top, box: [8, 3, [6, 6.8]]}
