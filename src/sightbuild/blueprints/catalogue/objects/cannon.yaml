name: cannon
colors: {barrel: [black, dark bluish grey], carriage: [reddish brown, red], wheels: medium nougat, hubs: black, bands: bright light orange, balls: dark bluish grey}
numbers: {barrel: [10, 9, 12]}
parts:
  - {name: carriage, color: carriage, prism: [[-2, 2.4], [3, 2.4], [6, 0], [9, 0], [9, 1.2], [3, 6], [-2, 6]], x: 2}
  - {name: barrel, prism: [[0 - barrel, 7.2], [4, 4.8], [5, 6], [5, 8], [4, 9.2], [0 - barrel, 10.8]], x: 2}
  - {name: bands, paint: bands, only: barrel, box: [2, [1 - barrel, 2 - barrel], [4, 12]], copies: [[0, barrel, 0]]}
  - {name: bore, cut: yes, box: [1, [0 - barrel, 2 - barrel], [8, 10]]}
  - {name: axle, color: hubs, box: [5, 1, [2.8, 4.4]]}
  - {name: wheels, color: wheels, cylinder: [[3, 4], 4, [-0.2, 7.6]], axis: x, mirror: x}
  - {name: spokes, paint: carriage, only: wheels, cylinder: [[3, 4], 3, [1, 6.4]], axis: x, mirror: x}
