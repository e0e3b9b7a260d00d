name: hamburger
also: [burger, cheeseburger]
colors: {bun: [medium nougat, tan], patty: dark brown, cheese: yellow, lettuce: bright green, tomato: red, seeds: white}
features: {cheese: usually}
parts:
  - {name: bun, cylinder: [6, 6, [0, 2.4]]}
  - {name: patty, color: patty, cylinder: [6.4, 6.4, [2.4, 4]]}
  - {name: cheese, if: cheese, color: cheese, box: [6, 6, [3.6, 4.4]]}
  - {name: tomato, color: tomato, cylinder: [6, 6, [4, 5.2]]}
  - {name: lettuce, color: lettuce, cylinder: [7, 7, [5.2, 6]]}
  - {name: top bun, turned: [[6, 6], [6, 7.2], [4.6, 8.8], [2, 9.6]]}
  - {name: seeds, color: seeds, dot: [1.5, 1.5, 9.6], from: top, copies: [[2, -1, -0.4], [-1, 2, -0.4]], mirror: xy}
