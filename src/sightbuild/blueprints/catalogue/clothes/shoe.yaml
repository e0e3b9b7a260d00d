name: shoe
also: [sneaker, trainer, running shoe]
colors: {shoe: [red, blue, black], sole: white, laces: white, inside: dark bluish grey, stripe: [yellow, white, red]}
parts:
  - {name: sole, color: sole, prism: [[-1, -10], [1, -10], [3, -8], [3, 7], [2, 8], [-2, 8], [-3, 7], [-3, -8]], z: [0, 1.2]}
  - {name: shoe, prism: [[-8, 1.2], [7, 1.2], [7, 7.2], [0, 7.2], [-5, 3.6], [-8, 3.2]], x: 3}
  - {name: toe, color: sole, wedge: [2, [-10, -7], [1.2, 3.6]], high: back}
  - {name: lining, paint: inside, box: [2, [2, 6], [5.6, 6]]}
  - {name: opening, cut: yes, box: [2, [2, 6], [6, 8]]}
  - {name: tongue, box: [2, [0, 2], [7.2, 8.4]]}
  - {name: laces, color: laces, box: [2, [-5, -4], [3.6, 4.8]], row: {count: 3, step: [0, 2, 1.4]}}
  - {name: stripe, paint: stripe, only: shoe, box: [3, [0, 7], [2.4, 3.2]]}
