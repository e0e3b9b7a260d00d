name: bicycle
also: [bike, push bike, mountain bike]
near: [cycle]
odd: x
colors: {frame: [red, blue, lime], wheels: black, spokes: light bluish grey, seat: reddish brown, handlebars: light bluish grey, stand: tan, basket: medium nougat}
features: {basket: sometimes}
places: {back: [0, 3, 13.2, 7]}
parts:
  - {name: stand, color: stand, box: [1.5, 10, [0, 0.8]]}
  - {name: wheels, color: wheels, cylinder: [0.5, [3, 12], [0.4, 9.2]], axis: x, hole: 0.72, mirror: y}
  - {name: spokes, color: spokes, box: [0.5, [7, 8], [0.8, 8.8]], mirror: y}
  - {name: cross spokes, color: spokes, box: [0.5, [3, 12], [4.4, 5.2]], mirror: y}
  - name: frame
    parts:
      - {name: fork, prism: [[-8, 4.4], [-6.5, 4.4], [-4.5, 13.2], [-6, 13.2]], x: 0.5}
      - {name: top tube, box: [0.5, [-6, 4], [10, 10.8]]}
      - {name: down tube, prism: [[-6, 10], [-4, 10], [2, 4.4], [0, 4.4]], x: 0.5}
      - {name: seat tube, prism: [[0, 4.4], [1.5, 4.4], [4, 12.4], [2.5, 12.4]], x: 0.5}
      - {name: chain stay, box: [0.5, [0, 8], [4.4, 5.2]]}
      - {name: seat stay, prism: [[3, 10], [4.5, 10], [8, 5.2], [6.5, 5.2]], x: 0.5}
  - {name: seat, color: seat, box: [1.5, [2, 5], [12.4, 13.2]]}
  - {name: handlebars, color: handlebars, box: [3.5, [-6, -5], [13.2, 14]]}
  - {name: pedals, color: wheels, box: [1.5, [0, 2], [3.6, 4.4]]}
  - {name: basket, if: basket, color: basket, box: [1.5, [-9, -5], [10.8, 12.8]]}
