name: torch
also: [flashlight]
colors: {body: [red, blue, black], head: light bluish grey, light: bright light yellow, switch: yellow}
places: {grip: [0, 3, 2]}
parts:
  - {name: body, cylinder: [2, [-3, 9], [0, 4.4]], axis: y}
  - {name: rest, color: head, box: [2, [-8, 9], [0, 0.8]]}
  - {name: head, color: head, box: [3, [-8, -3], [0, 6]], round: 0.8}
  - {name: light, paint: light, box: [2, [-8, -7], [1.2, 4.8]]}
  - {name: switch, color: switch, box: [1, [-1, 2], [4, 5.2]]}
