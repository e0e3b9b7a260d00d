name: leaning tower of Pisa
also: [tower of pisa, leaning tower]
colors: {marble: [white, tan], arches: dark bluish grey, ledges: [tan, white], grass: green}
parts:
  - {name: grass, color: grass, box: [[-5, 8], 5, [0, 0.8]]}
  - {name: tower, cylinder: [3.5, 3.5, [0.8, 18.8]], lean: [3, 0]}
  - {name: ledges, color: ledges, cylinder: [4, 4, [3.6, 4.4]], at: [0.5, 0, 0], row: {count: 6, step: [0.5, 0, 2.88]}}
  - {name: belfry, cylinder: [[1, 5], 2, [18.8, 21.2]]}
  - {name: arches, picture: [k.k.k], key: {k: arches}, size: [1, 1.2], at: [0.5, -3, 5.4], row: {count: 5, step: [0.5, 0, 2.88]}, mirror: y}
  - {name: side arches, picture: [k..k], key: {k: arches}, size: [1, 1.2], from: right, at: [4, 0, 5.4], row: {count: 5, step: [0.5, 0, 2.88]}}
