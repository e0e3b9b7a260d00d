name: snowplough
also: [snowplow]
like: lorry body
colors: {cab: [orange, yellow], skip: cab, blade: yellow, grit: tan, beacon: red}
parts:
  - {name: skip, color: skip, box: [4, [back + 1, end], [3.6, 8]]}
  - {name: grit, color: grit, box: [3, [back + 2, end - 1], [8, 9.2]], taper: 0.5}
  - {name: blade, color: blade, prism: [[front - 5, 0], [front - 1, 0], [front - 1, 4], [front - 3, 4], [front - 2, 2]], x: 6}
  - {name: arm, color: chassis, box: [2, [front - 2, front + 1], [2, 2.8]]}
  - {name: beacon, color: beacon, box: [1, [front + 3, front + 5], [8.8, 9.6]]}
