name: steamroller
also: [road roller]
colors: {body: [yellow, green, red], drum: light bluish grey, wheels: black, windows: bright light blue}
parts:
  - {name: drum, color: drum, cylinder: [4, [-10, -3], [-0.2, 6.8]], axis: x}
  - {name: fork, box: [[4, 5], [-8, 0], [2.8, 4.4]], mirror: x}
  - {name: body, box: [4, [-2, 9], [2, 6]]}
  - {name: cab, box: [3, [-1, 5], [6, 10.8]]}
  - {name: windows, paint: windows, box: [2, [-1, 5], [7.2, 10]]}
  - {name: side windows, paint: windows, box: [3, [0, 4], [7.2, 10]]}
  - {name: roof, box: [4, [-2, 6], [10.8, 11.6]]}
  - {name: exhaust, color: wheels, box: [[2, 3], [7, 8], [6, 10]]}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [2, 8], [0, 6]], axis: x, mirror: x}
  - {name: hubs, paint: body, box: [[4, 5], [4, 6], [2, 4]], mirror: x}
