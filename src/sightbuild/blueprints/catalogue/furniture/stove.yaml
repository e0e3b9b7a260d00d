name: stove
also: [cooker, oven, kitchen range]
colors: {body: [white, red, light bluish grey], hob: light bluish grey, burners: black, window: black, knobs: [red, white, black], handle: dark bluish grey, glow: orange}
places: {top: [0, 0, 10, 8]}
parts:
  - {name: body, box: [5, 5, [0, 9.2]]}
  - {name: inside, cut: yes, box: [4, 4, [0, 8.4]]}
  - {name: hob, color: hob, box: [5, 5, [9.2, 9.6]]}
  - {name: burners, color: burners, box: [[1, 4], [-4, -1], [9.6, 10]], copies: [[0, 4, 0]], mirror: x}
  - {name: flames, color: glow, box: [[2, 3], [-3, -2], [9.6, 10]], copies: [[0, 4, 0]], mirror: x}
  - {name: back, box: [5, [4, 5], [9.6, 12]]}
  - {name: clock, paint: window, box: [1, [4, 5], [10.4, 11.6]]}
  - {name: window, paint: window, box: [3, [-5, -4], [1.2, 4.8]]}
  - {name: handle, color: handle, box: [4, [-6, -4], [6, 6.4]]}
  - {name: knobs, color: knobs, box: [[1, 2], [-6, -4], [7.6, 8.4]], copies: [[2, 0, 0]], mirror: x}
