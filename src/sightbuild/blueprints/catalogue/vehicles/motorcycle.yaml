name: motorcycle
also: [motorbike, motor bike]
colors: {body: [red, blue, lime], wheels: black, hubs: light bluish grey, engine: dark bluish grey, seat: black, frame: light bluish grey, lamp: yellow}
features: {windscreen: sometimes}
places: {seat: [0, 3, 8.4, 4], back: [0, 3, 8.4, 4]}
parts:
  - {name: wheels, color: wheels, cylinder: [1, [4, 10], [-0.2, 6]], axis: x, mirror: y}
  - {name: hubs, paint: hubs, cylinder: [1, [5, 9], [1.2, 4.8]], axis: x, mirror: y}
  - {name: engine, color: engine, box: [2, 3, [1.6, 6]]}
  - {name: fork, color: frame, prism: [[-8, 2.4], [-6, 2.4], [-3, 9.6], [-5, 9.6]], x: [1, 2], mirror: x}
  - {name: tank, prism: [[-5, 6], [1, 6], [1, 7.6], [-1, 9.2], [-5, 9.2]], x: 2}
  - {name: tail, prism: [[1, 6], [8, 6], [10, 8.4], [7, 8.4], [7, 7.2], [1, 7.2]], x: 2}
  - {name: seat, color: seat, box: [2, [1, 7], [7.2, 8]]}
  - {name: mudguard, box: [1, [-9, -4], [6, 6.8]]}
  - {name: exhaust, color: frame, box: [[1, 3], [1, 9], [2.4, 3.6]], mirror: x}
  - {name: stem, color: frame, box: [1, [-5, -3], [9.2, 10.4]]}
  - {name: handlebars, color: seat, box: [4, [-4, -3], [10.4, 11.2]]}
  - {name: lamp, color: lamp, box: [1, [-7, -4], [8, 9.6]]}
  - {name: windscreen, if: windscreen, color: bright light blue, box: [1, [-6, -5], [9.6, 12]]}
