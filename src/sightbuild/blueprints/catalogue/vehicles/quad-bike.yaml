name: quad bike
also: [quad, atv]
colors: {body: [red, green], wheels: black, hubs: yellow, seat: black}
places: {seat: [0, 2, 6.4, 5]}
parts:
  - {name: body, box: [2, 6, [2, 5.2]]}
  - {name: wheels, color: wheels, cylinder: [[2, 5], [2, 6], [0, 4]], axis: x, mirror: xy}
  - {name: hubs, paint: hubs, box: [[4, 5], [3, 5], [1.2, 2.8]], mirror: xy}
  - {name: mudguards, box: [5, [2, 6], [4.4, 5.2]], mirror: y}
  - {name: seat, color: seat, box: [1, [-1, 5], [5.2, 6.4]]}
  - {name: handlebars, color: seat, parts: [{box: [1, [-3, -2], [5.2, 8]]}, {box: [4, [-3, -2], [8, 8.8]]}]}
  - {name: lights, color: hubs, dot: [0, -6, 3.6], from: front, size: [2, 0.8]}
