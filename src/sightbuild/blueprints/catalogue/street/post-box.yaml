name: post box
also: [postbox, pillar box]
colors: {box: [red, green, yellow], foot: black, slot: black, notice: white, pavement: light bluish grey}
parts:
  - {name: pavement, color: pavement, box: [4, 4, [0, 0.8]]}
  - {name: foot, color: foot, cylinder: [3, 3, [0.8, 3.2]]}
  - {name: box, cylinder: [3, 3, [3.2, 12.8]]}
  - {name: cap, turned: [[4, 12.8], [4, 13.6], [2, 14.8], [0, 14.8]]}
  - {name: slot, paint: slot, box: [2, [-3, -2], [10.4, 11.2]]}
  - {name: notice, paint: notice, box: [1, [-3, -2], [6.8, 9.2]]}
