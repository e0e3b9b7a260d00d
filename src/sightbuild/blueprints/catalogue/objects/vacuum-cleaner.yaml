name: vacuum cleaner
also: [vacuum, hoover]
colors: {body: [red, dark purple], bag: light bluish grey, handle: black}
parts:
  - {name: head, box: [5, [-5, 3], [0, 2.4]], taper: [1, 0.7], lean: [0, 1]}
  - {name: bumper, paint: handle, box: [5, 5, [0, 0.8]]}
  - {name: bag, color: bag, cylinder: [3, [-2, 3], [2.4, 11.2]]}
  - {name: lid, cylinder: [3, [-2, 3], [11.2, 12.8]], taper: 0.6}
  - {name: handle, color: handle, parts: [{box: [1, [1, 2], [12, 19.2]]}, {box: [1, [1, 5], [18.4, 19.6]]}]}
