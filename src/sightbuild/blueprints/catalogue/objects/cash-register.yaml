name: cash register
also: [checkout till]
colors: {body: light bluish grey, drawer: dark bluish grey, keys: white, screen: black, digits: lime, money: green}
parts:
  - {name: base, color: drawer, box: [7, [-5, 6], [0, 3.2]]}
  - {name: drawer, color: drawer, box: [6, [-9, -4], [0, 2]]}
  - {name: notes, paint: money, box: [[-5, -3], [-8, -5], [1.6, 2]], row: {count: 3, step: [3, 0, 0]}}
  - {name: coins, color: yellow, box: [[4, 5], [-8, -7], [2, 2.4]], copies: [[0, 2, 0]]}
  - {name: body, color: body, box: [6, [-4, 6], [3.2, 4.4]]}
  - {name: step, color: body, box: [6, [-2, 6], [4.4, 5.6]]}
  - {name: step2, color: body, box: [6, [0, 6], [5.6, 6.8]]}
  - {name: back, color: body, box: [6, [2, 6], [6.8, 8]]}
  - {name: keys, color: keys, box: [[-5, -4], [-4, -3], [4.4, 5.2]], row: [{count: 4, step: [2, 0, 0]}, {count: 3, step: [0, 2, 1.2]}]}
  - {name: total, color: red, box: [[3, 5], [-4, -3], [4.4, 5.2]], row: {count: 3, step: [0, 2, 1.2]}}
  - {name: post, color: drawer, box: [[-3, 1], [3, 5], [8, 9.2]]}
  - {name: display, color: screen, box: [[-6, 4], [3, 5], [9.2, 14.8]]}
  - {name: digits, picture: [gg.g.ggg, .g.g.g.g, gg.g.g.g, .g.g.g.g, gg.g.ggg], key: {g: lime}, at: [-1, 3, 12]}
  - {name: receipt, color: white, box: [[4, 6], [2, 3], [8, 10.4]]}
