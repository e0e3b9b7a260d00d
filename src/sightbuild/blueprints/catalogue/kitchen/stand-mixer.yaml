name: stand mixer
also: [food mixer]
colors: {body: red, bowl: light bluish grey}
parts:
  - {name: base, color: body, box: [4, [-7, 7], [0, 1.2]]}
  - {name: neck, color: body, box: [2, [3, 7], [1.2, 12]]}
  - {name: head, color: body, box: [3, [-7, 8], [10.8, 15.6]], round: 1.8}
  - {name: band, paint: bowl, only: head, box: [4, 9, [12.4, 12.8]]}
  - {name: bowl, color: bowl, turned: [[2.4, 1.2], [4, 3], [5, 7.2], [3.8, 7.2], [3.6, 6], [0, 6]], at: [0, -3, 0]}
  - {name: batter, color: bright light yellow, cylinder: [3.4, [-6.4, 0.4], [5.6, 6.4]]}
  - {name: beater, color: white, box: [1, [-5, -1], [6.4, 8.8]], taper: [1, 0.5]}
  - {name: shaft, color: bowl, box: [1, [-4, -2], [8.8, 11.2]]}
  - {name: hub, color: bowl, box: [1, [-8, -6], [12.4, 14]]}
  - {name: knob, color: black, box: [[2, 4], [3, 4], [12.8, 13.6]]}
