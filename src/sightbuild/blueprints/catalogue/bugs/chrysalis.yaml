name: chrysalis
also: [cocoon, pupa]
colors: {case: [lime, tan], bands: green, twig: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, box: [[-7, 5], 4, [0, 0.8]]}
  - {name: twig, color: twig, box: [[-6, -4], 1, [0.8, 15.6]]}
  - {name: branch, color: twig, box: [[-6, 4], 1, [14.4, 15.6]]}
  - {name: case, turned: [[1, 0.8], [1, 2], [3, 6], [3, 9.6], [1, 13.2], [1, 14.4], [0, 14.4]], at: [1, 0, 0]}
  - {name: bands, paint: bands, only: case, stripes: {axis: z, every: 2.4, width: 0.4}}
