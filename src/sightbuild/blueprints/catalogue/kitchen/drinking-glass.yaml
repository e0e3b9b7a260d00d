name: drinking glass
also: [tumbler]
near: [glass of water, lemonade]
colors: {glass: bright light blue, water: medium azure, straw: red}
parts:
  - {name: glass, cylinder: [3.4, 3.4, [0, 10.8]], taper: 1.25}
  - {name: water, paint: water, box: [5, 5, [0.8, 8]]}
  - {name: inside, cut: yes, cylinder: [3, 3, [8, 11]]}
  - {name: straw, color: straw, box: [[1, 2], [0, 1], [7, 14.4]]}
