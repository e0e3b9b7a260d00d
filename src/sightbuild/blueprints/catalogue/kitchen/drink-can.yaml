name: drink can
also: [soda can, can of cola, can of coke, cola, fizzy drink, soda]
near: [tin can, tin]
colors: {can: [red, green, orange], lid: light bluish grey, swirl: white}
places: {grip: [0, 0, 4]}
parts:
  - {name: can, cylinder: [4, 4, [0, 12]]}
  - {name: lid, paint: lid, box: [4, 4, [11.2, 12]], copies: [[0, 0, -11.6]]}
  - {name: swirl, paint: swirl, box: [4, 4, [4.8, 6.8]]}
  - {name: tab, color: dark bluish grey, box: [1, [-2, 1], [12, 12.4]]}
