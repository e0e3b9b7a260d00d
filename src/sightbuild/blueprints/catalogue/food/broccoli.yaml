name: broccoli
colors: {florets: green, dark florets: dark green, stalk: lime}
parts:
  - {name: stalk, color: stalk, turned: [[2.4, 0], [2, 3.6], [4, 7.2]]}
  - {name: florets, color: [florets, dark florets], ball: [0, 3.4, 8.4, 2.8], ring: {count: 4}}
  - {name: top, ball: [0, 0, 10.4, 3.2]}
