name: washing machine
also: [washer]
near: [tumble dryer]
colors: {body: white, door: dark bluish grey, window: medium azure, panel: light bluish grey, dial: red, display: black}
places: {top: [0, 0, 12, 8]}
parts:
  - {name: body, box: [5, 4, [0, 12]]}
  - {name: inside, cut: yes, box: [4, 3, [0, 11.2]]}
  - {name: door, paint: door, cylinder: [4, [-4, -3], [1.2, 8.8]], axis: y}
  - {name: window, color: window, cylinder: [3, [-5, -3], [2.4, 7.6]], axis: y}
  - {name: panel, paint: panel, box: [5, [-4, -3], [9.6, 11.6]]}
  - {name: display, paint: display, box: [[-4, -1], [-4, -3], [10, 11.2]]}
  - {name: dial, color: dial, box: [[2, 3], [-5, -3], [10, 11.2]]}
