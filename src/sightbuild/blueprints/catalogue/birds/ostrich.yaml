name: ostrich
colors: {feathers: [black, dark tan], plumes: white, neck: [light nougat, tan], legs: neck, beak: orange, eyes: black}
numbers: {legs: [8.4, 7.2, 9.6], neck: [8, 6.8, 9.2], top: legs + neck + 5}
places: {head: [0, -4, top + 2, 4], back: [0, 1, legs + 6, 4]}
parts:
  - {name: legs, color: legs, mirror: x, parts: [{name: feet, box: [[1, 3], [-3, 2], [0, 0.8]]}, {box: [[1, 2], [0, 1], [0, legs]]}, {name: thighs, box: [[1, 2], 1, [legs - 2.4, legs + 1.6]]}]}
  - {name: body, ball: [4, 5, [legs, legs + 6.4]]}
  - {name: tail, color: plumes, prism: [[3, legs + 2.4], [6, legs + 2.8], [8, legs + 6], [5, legs + 6.4], [3, legs + 5]], x: 1}
  - {name: plumes, paint: plumes, only: body, box: [[3, 4], 3, [legs + 1.6, legs + 2.8]], mirror: x}
  - {name: collar, color: plumes, box: [1, [-5, -3], [legs + 3.6, legs + 6]]}
  - {name: neck, color: neck, box: [1, [-5, -4], [legs + 6, top]]}
  - {name: head, color: neck, box: [1, [-6, -3], [top - 0.4, top + 2]]}
  - {name: beak, color: beak, box: [1, [-8, -5], [top - 0.4, top + 0.4]]}
  - {name: eyes, color: eyes, dot: [1, -5.5, top + 1.2], from: right, mirror: x}
