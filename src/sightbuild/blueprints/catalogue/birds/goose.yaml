name: goose
also: [gander]
colors: {feathers: [white, dark tan], neck: [white, black], wings: [light bluish grey, reddish brown], beak: [orange, dark bluish grey], feet: beak, eyes: [black, white]}
numbers: {neck: [14.4, 12.8, 16]}
places: {head: [0, -4, neck + 2, 4], back: [0, 1, 8, 4]}
parts:
  - {name: feet, color: feet, mirror: x, parts: [{box: [[1, 4], [-4, 2], [0, 0.8]]}, {name: legs, box: [[1, 2], [-1, 0], [0, 4]]}]}
  - {name: body, box: [3, [-5, 5], [2.4, 8]], round: 2.4}
  - {name: tail, prism: [[3, 3.6], [5, 4], [8, 8], [3, 7.2]], x: 1}
  - {name: wings, color: wings, prism: [[-2, 4.8], [1, 4], [5, 7.2], [-2, 7.2]], x: [2, 4], mirror: x}
  - {name: neck, color: neck, box: [1, [-5, -3], [6, neck]]}
  - {name: head, color: neck, box: [2, [-6, -2], [neck - 1.2, neck + 2]], round: 1}
  - {name: beak, color: beak, wedge: [1, [-9, -5], [neck - 0.8, neck + 0.8]]}
  - {name: eyes, color: eyes, dot: [2, -4.5, neck + 0.8], from: right, mirror: x}
