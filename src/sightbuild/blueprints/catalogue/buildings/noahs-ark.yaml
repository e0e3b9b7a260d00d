name: Noah's ark
also: [ark]
like: hull body
colors: {hull: reddish brown, cabin: tan, roof: red, giraffe: yellow, elephant: light bluish grey}
numbers: {length: 22, width: 5, height: 4.8}
parts:
  - {name: cabin, color: cabin, box: [3, [0, 9], [4.8, 9.6]]}
  - {name: windows, color: black, dot: [3, 2.5, 7.6], from: right, size: [1, 1.2], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: roof, color: roof, roof: [4, [-1, 10], [9.6, 13.2]]}
  - {name: giraffes, color: giraffe, box: [[1, 2], [-4, -3], [4.8, 12]], mirror: x}
  - {name: heads, color: giraffe, box: [[1, 2], [-6, -3], [12, 13.2]], mirror: x}
  - {name: spots, paint: hull, only: giraffes, stripes: {axis: z, every: 2, width: 0.4}}
  - {name: elephant, color: elephant, box: [2, [-8, -5], [4.8, 7.6]]}
  - {name: trunk, color: elephant, box: [1, [-10, -8], [4.8, 6.4]]}
