name: nest
also: [bird nest, bird's nest]
colors: {twigs: [medium nougat, dark tan], dark twigs: reddish brown, eggs: [bright light blue, white], leaves: green}
numbers: {eggs: [3, 2, 4]}
parts:
  - {name: branch, color: dark twigs, box: [9, 1, [0, 1.2]]}
  - {name: leaves, color: leaves, box: [[7, 10], [-3, 0], [1.2, 1.6]], mirror: x}
  - {name: twigs, turned: [[4, 0], [7, 2.4], [7, 4], [5, 4], [5, 2.8], [0, 2.8]]}
  - {name: weave, paint: dark twigs, only: twigs, stripes: {axis: z, every: 1.2, width: 0.4}}
  - {name: eggs, color: eggs, ball: [2, 2, [2, 6.8]], ring: {count: eggs, radius: 2.6}}
