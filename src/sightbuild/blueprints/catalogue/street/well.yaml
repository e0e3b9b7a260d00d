name: well
also: [wishing well, water well]
colors: {stone: [light bluish grey, tan], roof: [red, reddish brown], posts: reddish brown, water: blue, bucket: medium nougat, rope: tan, grass: green}
features: {bucket: on}
parts:
  - {name: grass, color: grass, cylinder: [6, 6, [0, 0.8]]}
  - {name: stone, cylinder: [5, 5, [0.8, 4.4]], hole: 0.68}
  - {name: water, color: water, cylinder: [3.4, 3.4, [0.8, 3.2]]}
  - {name: posts, color: posts, box: [[4, 5], 1, [4.4, 11.6]], mirror: x}
  - {name: windlass, color: posts, box: [6, 1, [9.2, 10]]}
  - {name: handle, color: posts, box: [[5, 7], [-1, 0], [8.4, 9.2]]}
  - {name: rope, color: rope, box: [[-1, 0], [-1, 0], [3.2, 9.2]]}
  - {name: bucket, if: bucket, color: bucket, box: [[-2, 1], [-2, 1], [5.2, 7.2]]}
  - {name: roof, color: roof, roof: [6, 4, [11.6, 15.2]], ridge: x}
