name: alarm clock
also: [clock]
odd: x
colors: {case: [red, blue, green], face: white, hands: black, bells: yellow, feet: light bluish grey}
features: {bells: usually}
parts:
  - {name: feet, color: feet, box: [[2.5, 4.5], 2, [0, 2.4]], mirror: x}
  - {name: case, cylinder: [6.5, 2, [0.8, 13.6]], axis: y}
  - {name: face, paint: face, cylinder: [5.2, [-2, -1], [2, 12.4]], axis: y}
  - {name: bells, if: bells, color: bells, box: [[2.5, 6.5], 2, [12, 14.8]], taper: 0.5, mirror: x}
  - {name: posts, if: bells, color: feet, box: [[3.5, 4.5], 1, [11.2, 12]], mirror: x}
  - {name: hammer, color: feet, box: [0.5, 1, [13.6, 15.6]]}
  - {name: hands, color: hands, parts: [{dot: [0, -2, 8.8], from: front, size: [1, 4]}, {dot: [1, -2, 7.2], from: front, size: [3, 0.8]}]}
  - {name: hours, color: hands, dot: [0, -2, 3], from: front, copies: [[-4, 0, 4.2], [4, 0, 4.2]]}
