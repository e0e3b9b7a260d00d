name: sandpit
also: [sandbox]
colors: {frame: [red, reddish brown], sand: tan, bucket: blue, spade: yellow}
places: {top: [0, 0, 1.2, 10], seat: [0, 0, 1.2, 10]}
parts:
  - {name: frame, box: [8, 8, [0, 2]]}
  - {name: inside, cut: yes, box: [7, 7, [0.4, 2]]}
  - {name: sand, color: sand, box: [7, 7, [0.4, 1.2]]}
  - {name: heap, color: sand, box: [[-6, 0], [0, 6], [1.2, 4.8]], taper: 0.3}
  - {name: bucket, color: bucket, box: [[3, 6], [2, 5], [1.2, 4.4]]}
  - {name: spade, color: spade, box: [[0, 6], [-5, -4], [1.2, 1.6]]}
  - {name: blade, color: spade, box: [[-2, 0], [-6, -3], [1.2, 1.6]]}
