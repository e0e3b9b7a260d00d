name: laptop
also: [laptop computer, notebook computer]
colors: {case: [light bluish grey, black, bright pink], screen: [medium azure, blue], keys: [black, white, white], touchpad: dark bluish grey, window: white}
places: {top: [0, -1, 1.2, 8]}
parts:
  - {name: base, box: [8, 6, [0, 1.2]]}
  - {name: keyboard, paint: touchpad, box: [7, [-2, 4], [0.8, 1.2]]}
  - {name: keys, color: keys, box: [[-7, -5], [-2, -1], [1.2, 1.6]], row: [{count: 5, step: [3, 0, 0]}, {count: 3, step: [0, 2, 0]}]}
  - {name: touchpad, paint: touchpad, box: [2, [-5, -3], [0.8, 1.2]]}
  - {name: lid, box: [8, [4, 6], [1.2, 12]]}
  - {name: screen, paint: screen, box: [7, [4, 5], [2.4, 10.8]]}
  - {name: window, paint: window, box: [[-5, 1], [4, 5], [6, 9.6]]}
