name: brain
also: [human brain]
colors: {brain: bright pink, folds: dark pink, stand: light bluish grey}
parts:
  - {name: stand, color: stand, box: [4, 4, [0, 0.8]]}
  - {name: stem, color: folds, box: [1, [0, 3], [0.8, 4]]}
  - {name: halves, ball: [[-1, 5], 7, [2.8, 11.2]], mirror: x}
  - {name: cerebellum, color: folds, ball: [3, [2, 7], [1.6, 5.2]]}
  - {name: folds, paint: folds, only: halves, spots: {every: 2.4, size: 1.2}}
