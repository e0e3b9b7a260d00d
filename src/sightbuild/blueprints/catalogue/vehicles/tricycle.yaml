name: tricycle
also: [trike]
colors: {frame: [red, blue], wheels: black, hubs: white, seat: yellow}
places: {seat: [0, 3, 6.8, 6]}
parts:
  - {name: front wheel, color: wheels, cylinder: [1, [-9, -2], [0, 7.2]], axis: x}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [4, 8], [0, 4]], axis: x, mirror: x}
  - {name: hubs, color: hubs, dot: [5, 6, 2], from: right, size: [2, 1.6], mirror: x}
  - {name: step, box: [4, [4, 8], [1.6, 2.8]]}
  - {name: frame, prism: [[-5, 8.8], [-5, 7.2], [4, 2], [6, 2.8]], x: 1}
  - {name: fork, box: [[1, 2], [-6, -4], [2.8, 8.4]], mirror: x}
  - {name: stem, box: [2, [-6, -4], [7.2, 8.8]]}
  - {name: post, box: [1, [-6, -4], [8.8, 10.8]]}
  - {name: handlebars, color: hubs, box: [4, [-6, -5], [10.8, 11.6]]}
  - {name: seat post, box: [1, [2, 4], [2.8, 6]]}
  - {name: seat, color: seat, box: [2, [1, 5], [6, 6.8]]}
