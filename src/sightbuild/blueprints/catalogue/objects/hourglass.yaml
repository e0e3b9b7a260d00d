name: hourglass
also: [sand timer]
colors: {frame: [reddish brown, bright light orange, black], glass: bright light blue, sand: [yellow, tan, red]}
parts:
  - {name: ends, box: [5, 3, [0, 1.2]], copies: [[0, 0, 13.2]]}
  - {name: posts, box: [[4, 5], [0, 1], [1.2, 13.2]], mirror: x}
  - {name: glass, color: glass, prism: [[-3, 1.2], [3, 1.2], [3, 4.8], [1, 7.2], [3, 9.6], [3, 13.2], [-3, 13.2], [-3, 9.6], [-1, 7.2], [-3, 4.8]], y: 2}
  - {name: sand, paint: sand, only: glass, box: [3, 2, [1.2, 3.6]], copies: [[0, 0, 6]]}
