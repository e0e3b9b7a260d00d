name: coffee table
also: [side table]
like: table
colors: {mug: red, book: blue}
numbers: {legs: 4.8, length: [8, 7, 9]}
features: {runner: off}
parts:
  - {name: book, color: book, box: [[-5, -2], 2, [legs + 0.8, legs + 1.6]]}
  - {name: mug, color: mug, box: [[3, 5], [1, 3], [legs + 0.8, legs + 2.8]]}
