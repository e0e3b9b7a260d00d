name: caravan
also: [travel trailer]
colors: {body: [medium azure, bright pink, yellow], roof: white, windows: dark blue, door: red, wheels: black, hubs: white, drawbar: dark bluish grey}
parts:
  - {name: body, prism: [[-6, 1.6], [7, 1.6], [8, 3.2], [8, 7.6], [6, 10], [-5, 10], [-7, 7.6], [-7, 3.2]], x: 4}
  - {name: roof, paint: roof, box: [4, 8, [5.2, 10]]}
  - {name: windows, paint: windows, box: [4, [1, 6], [5.6, 8]]}
  - {name: front window, paint: windows, box: [3, [-7, -6], [5.6, 7.6]]}
  - {name: door, paint: door, box: [[3, 4], [-4, -1], [2, 8]]}
  - {name: drawbar, color: drawbar, box: [1, [-11, -4], [1.2, 2.4]]}
  - {name: prop, color: drawbar, box: [1, [-10, -9], [0, 1.2]]}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [1, 5], [0, 4]], axis: x, mirror: x}
  - {name: hubs, paint: hubs, box: [[4, 5], [2, 4], [1.2, 2.8]], mirror: x}
