name: cement mixer
also: [concrete mixer, cement truck]
like: lorry body
colors: {cab: [orange, blue], drum: white, stripes: cab}
numbers: {wheels: 3}
parts:
  - {name: cradle, color: chassis, box: [2, [back + 2, end - 1], [3.6, 7.2]]}
  - {name: drum, color: drum, turned: [[2.4, 0], [4, 3], [4, 7], [2, 13]], axis: y, at: [0, back + 1, 8]}
  - {name: stripes, paint: stripes, only: drum, stripes: {axis: y, every: 4, width: 2}}
