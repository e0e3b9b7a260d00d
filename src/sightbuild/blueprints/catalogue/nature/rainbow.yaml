name: rainbow
colors: {red band: red, orange band: orange, yellow band: yellow, green band: bright green, blue band: dark azure, purple band: dark purple, clouds: [white, bright light blue]}
features: {clouds: on}
numbers: {height: [13.2, 12, 15.6]}
parts:
  - {name: bands, color: [red band, orange band, yellow band, green band, blue band, purple band], cylinder: [11 - i, 1, height - i * 1.2], axis: y, at: [0, 0, 1.2], row: {count: 6, step: [0, 0, 0]}}
  - {name: arch, cut: yes, cylinder: [5, 2, height - 7.2], axis: y, at: [0, 0, 1.2]}
  - {name: clouds, if: clouds, color: clouds, mirror: x, parts: [{ball: [[4, 13], 3, [-2, 2.8]]}, {ball: [[6, 11], 2, [0, 4]]}]}
