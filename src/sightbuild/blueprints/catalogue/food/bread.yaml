name: bread
also: [loaf, loaf of bread]
colors: {crust: medium nougat, crumb: tan, board: reddish brown}
parts:
  - {name: board, color: board, box: [5, 8, [0, 0.8]]}
  - {name: crust, prism: [[-3, 0.8], [3, 0.8], [3, 4.4], [4, 5.6], [3, 8], [-3, 8], [-4, 5.6], [-3, 4.4]], y: [-5, 7]}
  - {name: crumb, paint: crumb, box: [2, [-5, -4], [1.6, 7.2]]}
  - {name: slashes, paint: crumb, box: [2, [-2, -1], [7.6, 8]], row: {count: 3, step: [0, 3, 0]}}
