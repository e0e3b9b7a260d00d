name: apple tree
also: [fruit tree]
like: oak tree
colors: {leaves: [green, bright green], highlights: [green, lime], apples: [red, yellow]}
features: {apples: on}
parts:
  - {name: fallen apples, color: apples, box: [[2, 3], [-4, -3], [0.8, 2]], copies: [[-6, 1, 0]]}
