name: grapes
also: [bunch of grapes, grape]
colors: {fruit: [dark purple, lime], other grapes: [medium lavender, bright green], stalk: reddish brown, leaf: green}
parts:
  - {name: stand, color: leaf, box: [3, 3, [0, 0.8]]}
  - {name: core, cylinder: [1, 1, [0.8, 11.2]], taper: 4}
  - {name: fruit, ball: [0, 0, 2.4, 2]}
  - {name: low grapes, color: [other grapes, fruit], ball: [0, 2, 5.6, 2], ring: {count: 4}}
  - {name: high grapes, color: [fruit, other grapes], ball: [0, 3.6, 9.2, 2.1], ring: {count: 6}}
  - {name: stalk, color: stalk, box: [1, 1, [10.8, 15.6]]}
  - {name: leaf, color: leaf, prism: [[0, 12], [4, 12], [6, 14.4], [2, 15.2]], y: 1}
