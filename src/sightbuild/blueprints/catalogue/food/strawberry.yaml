name: strawberry
colors: {berry: red, seeds: bright light yellow, leaves: green, stalk: dark green}
parts:
  - {name: berry, turned: [[2.2, 0], [4.4, 4], [5.6, 8], [5, 10.4], [3, 11.2]], smooth: yes}
  - {name: leaves, color: leaves, prism: [[-2, 0], [2, 0], [1, 5], [-1, 5]], z: [10.4, 12], ring: {count: 4}}
  - {name: stalk, color: stalk, box: [1, 1, [12, 14.4]]}
  - {name: seeds, picture: [s..s..s, ......., ......., .s...s., ......., ......., ...s...], key: {s: seeds}, at: [0.5, -5, 6], from: front, ring: {count: 4}}
