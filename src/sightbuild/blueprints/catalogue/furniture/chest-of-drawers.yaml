name: chest of drawers
also: [dresser, drawers]
near: [sideboard]
colors: {wood: [reddish brown, white], drawers: [medium nougat, bright pink], handles: [bright light orange, light bluish grey]}
numbers: {drawers: [3, 3, 4], top: 2 + drawers * 3.2}
places: {top: [0, 0, top + 0.8, 6]}
parts:
  - {name: feet, box: [[4, 6], [1, 3], [0, 1.2]], mirror: xy}
  - {name: body, box: [6, 3, [1.2, top]]}
  - {name: inside, cut: yes, box: [5, 2, [2, top]]}
  - {name: top, box: [7, [-4, 3], [top, top + 0.8]]}
  - {name: drawers, paint: drawers, box: [5, [-3, -2], [2, 4.4]], row: {count: drawers, step: [0, 0, 3.2]}}
  - {name: handles, color: handles, box: [[2, 3], [-4, -2], [2.8, 3.6]], row: {count: drawers, step: [0, 0, 3.2]}, mirror: x}
