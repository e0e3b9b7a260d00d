name: maple tree
also: [maple, autumn tree]
like: oak tree
colors: {leaves: [red, orange], highlights: [orange, yellow], trunk: dark brown}
features: {apples: off, leaves: on}
parts:
  - {name: crown, if: leaves, color: highlights, ball: [5, 4, [trunk + 4, trunk + 9.6]]}
  - {name: patches, paint: highlights, only: leaves, spots: {every: 5, size: 2.4}}
  - {name: fallen leaves, paint: leaves, box: [[0, 2], [-5, -3], [0.4, 0.8]], ring: {count: 4}}
