name: willow tree
also: [willow, weeping willow]
colors: {leaves: [lime, olive green], strands: [bright green, lime], trunk: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
  - {name: trunk, color: trunk, parts: [{box: [2, 2, [0.8, 2]], taper: 0.5}, {box: [1, 1, [0.8, 12]]}]}
  - {name: leaves, turned: [[1, 9.2], [7, 11.2], [6.4, 13.2], [3, 15.2], [0, 15.2]]}
  - {name: strands, color: strands, ring: {count: 4}, parts: [{box: [[1, 2], [-6, -5], [4.8, 12]]}, {box: [[-2, -1], [-6, -5], [6, 12]], color: leaves}, {box: [[4, 5], [-5, -4], [3.6, 12]]}]}
