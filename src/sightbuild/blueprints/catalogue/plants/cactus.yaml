name: cactus
also: [saguaro]
colors: {cactus: [green, bright green, sand green], spines: bright light yellow, flower: [dark pink, yellow, red], pot: [dark orange, blue, white], soil: tan}
features: {flower: usually, pot: on, spines: on}
numbers: {height: [18, 15.6, 20.4]}
places: {head: [0, 0, height, 4]}
parts:
  - {name: pot, if: pot, color: pot, turned: [[3, 0], [4, 3.2], [5, 3.2], [5, 4.4], [0, 4.4]]}
  - {name: soil, color: soil, cylinder: [4, 4, [pot * 4, pot * 4 + 0.8]]}
  - {name: stem, box: [2, 2, [pot * 2, height]], round: 1.2}
  - {name: arms, parts: [{box: [[1, 6], 1, [8, 10]]}, {box: [[4, 7], [-1, 2], [8, 14.4]], round: 1}, {box: [[-6, -1], 1, [10, 12]]}, {box: [[-7, -4], [-1, 2], [10, 16]], round: 1}]}
  - {name: flower, if: flower, color: flower, box: [1, 1, [height - 0.4, height + 1.2]]}
  - {name: spines, if: spines, color: spines, dot: [-0.5, -2, 7], from: front, size: [1, 0.4], copies: [[1, 0, 2.4], [0, 0, 4.8], [1, 0, 7.2], [6, 1, 4.8], [-5, 1, 6.4]]}
