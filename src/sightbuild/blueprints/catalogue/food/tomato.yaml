name: tomato
colors: {skin: [red, yellow], leaves: green, stalk: dark green}
parts:
  - {name: skin, ball: [6, 6, [-0.8, 8.4]]}
  - {name: leaves, color: leaves, box: [1, [0, 4], [7.2, 8.8]], ring: {count: 4}}
  - {name: stalk, color: stalk, box: [1, 1, [8.8, 10.4]]}
