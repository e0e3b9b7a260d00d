name: peacock
also: [peafowl]
colors: {feathers: [blue, white], tail: [green, bright light blue], rim: [dark green, medium azure], spots: bright light orange, centres: dark blue, wings: dark turquoise, beak: tan, feet: dark tan, eyes: [white, black]}
places: {head: [0, -4, 12.4, 4]}
parts:
  - {name: feet, color: feet, box: [[1, 2], [-4, 2], [0, 0.8]], mirror: x}
  - {name: legs, color: feet, box: [[1, 2], [-2, -1], [0, 3]], mirror: x}
  - name: tail
    parts:
      - {name: rim, color: rim, cylinder: [11, [1, 3], [-5.2, 15.6]], axis: y}
      - {name: fan, paint: tail, cylinder: [10, [0, 4], [-4, 14.4]], axis: y}
      - {cut: yes, wedge: [[2, 11], 4, [0, 4]], high: right, mirror: x}
  - {name: spots, picture: [gg, bb, gg], key: {g: spots, b: centres}, at: [-8 * cos(i * 36), 1, 6 + 6.8 * sin(i * 36)], row: {count: 6, step: [0, 0, 0]}}
  - {name: body, ball: [3, [-5, 3], [1.6, 6.8]]}
  - {name: wings, paint: wings, only: body, box: [[2, 3], [-2, 2], [3, 7]], mirror: x}
  - {name: neck, box: [1, [-5, -3], [4, 11]]}
  - {name: head, box: [1, [-6, -3], [10, 12.4]]}
  - {name: crest, color: wings, box: [1, [-4, -3], [12.4, 14]]}
  - {name: beak, color: beak, wedge: [1, [-8, -5], [10, 11.2]]}
  - {name: eyes, color: eyes, dot: [1, -4.5, 11.6], from: right, mirror: x}
