name: gumball machine
also: [bubblegum machine, bubble gum machine]
colors: {body: [red, dark pink, medium azure], glass: white, metal: light bluish grey, hole: black}
parts:
  - {name: base, box: [4, 4, [0, 6.4]], taper: 0.75}
  - {name: globe, color: glass, ball: [0, 0, 10.4, 5]}
  - {name: gum, paint: [blue, yellow, dark pink, lime, orange, medium azure, red], only: globe, box: [[-5, -3], [-5, -3], [6.4, 8]], row: [{count: 5, step: [2, 0, 0]}, {count: 5, step: [0, 2, 0]}], copies: [[0, 0, 1.6], [0, 0, 3.2], [0, 0, 4.8]]}
  - {name: lid, cylinder: [3, 3, [14.4, 15.6]]}
  - {name: knob, color: metal, box: [1, 1, [15.6, 16.4]]}
  - {name: plate, color: metal, box: [2, [-4, -2], [0.4, 5.2]]}
  - {name: handle, color: hole, box: [1, [-5, -3], [3.6, 4.4]]}
  - {name: chute, color: hole, dot: [0, -4, 1.6], size: [2, 1.6], from: front}
