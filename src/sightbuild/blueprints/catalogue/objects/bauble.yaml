name: bauble
also: [Christmas bauble, Christmas ornament]
colors: {ball: [red, blue], band: white, cap: bright light orange}
parts:
  - {name: ball, ball: [5, 5, [-0.8, 9.2]]}
  - {name: band, paint: band, box: [5, 5, [3.6, 4.8]]}
  - {name: cap, color: cap, box: [2, 2, [8.4, 10]]}
  - {name: loop, color: cap, torus: [2, 0.6, [9.6, 13.6]], axis: y}
