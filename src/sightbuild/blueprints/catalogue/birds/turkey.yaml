name: turkey
colors: {feathers: [reddish brown, dark brown], wings: [dark brown, reddish brown], tail: [dark orange, dark red], band: [bright light orange, orange], rim: tan, head: [medium nougat, bright light blue], wattle: red, beak: yellow, feet: orange, eyes: black}
places: {head: [0, -4, 12, 4]}
parts:
  - {name: feet, color: feet, mirror: x, parts: [{box: [[1, 3], [-4, 3], [0, 0.8]]}, {name: legs, box: [[1, 2], [-1, 1], [0, 3]]}]}
  - {name: tail, color: [rim, band, tail], cylinder: [8 - i, [2, 4], [1.6 + i * 1.2, 15.2 - i * 1.2]], axis: y, row: {count: 3, step: [0, 0, 0]}}
  - {name: body, ball: [4, [-5, 4], [1.6, 9.2]]}
  - {name: wings, color: wings, prism: [[-2, 4], [2, 2.8], [3, 4], [2, 6.8], [-2, 6.8]], x: [3, 5], mirror: x}
  - {name: neck, color: head, box: [1, [-5, -3], [6, 9]]}
  - {name: head, color: head, box: [2, [-6, -2], [8.4, 12]], round: 0.8}
  - {name: wattle, color: wattle, box: [1, [-7, -5], [6, 9.2]]}
  - {name: beak, color: beak, wedge: [1, [-8, -5], [9.2, 10.4]]}
  - {name: eyes, color: eyes, dot: [1.5, -6, 10.8], from: front, mirror: x}
