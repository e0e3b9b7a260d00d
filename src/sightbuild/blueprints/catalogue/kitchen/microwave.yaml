name: microwave
also: [microwave oven]
colors: {body: [white, red, light bluish grey], door: black, glow: yellow, metal: light bluish grey, display: lime, food: red}
parts:
  - {name: feet, color: door, box: [[4, 6], [1, 3], [0, 0.4]], mirror: xy}
  - {name: body, box: [8, 4, [0.4, 9.2]]}
  - {name: door, paint: door, box: [[-7, 3], [-4, -3], [1.2, 8.4]]}
  - {name: window, paint: glow, box: [[-6, 1], [-4, -3], [2.4, 7.2]]}
  - {name: food, paint: food, box: [[-4, -1], [-4, -3], [2.8, 4.4]]}
  - {name: plate, paint: body, box: [[-5, 0], [-4, -3], [2.4, 2.8]]}
  - {name: handle, color: metal, box: [[2, 3], [-5, -3], [2, 7.6]]}
  - {name: panel, picture: [ggg, ..., k.k, ..., k.k, ..., rrr], key: {g: display, k: door, r: food}, at: [5.5, -4, 4.8]}
