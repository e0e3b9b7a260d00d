name: grasshopper
near: [locust]
colors: {body: [lime, tan], wings: [green, dark tan], legs: [bright green, reddish brown], belly: bright light yellow, eyes: black}
numbers: {knees: [10, 8.8, 11.2]}
places: {head: [0, -7, 8, 4], back: [0, 0, 6, 4]}
parts:
  - {name: body, limb: [[0, -5, 4, 2.1], [0, 2, 3.6, 2.1], [0, 8, 3.2, 1.1]]}
  - {name: belly, paint: belly, box: [3, 10, [0, 2.8]]}
  - {name: wings, color: wings, prism: [[-3, 4.4], [-3, 6.4], [10, 5.2], [10, 4.4]], x: 2}
  - {name: front legs, color: legs, prism: [[-4, 4], [-6, 2], [-6, 0.8], [-7, 0], [-5, 0], [-5, 1.6], [-3, 3.2]], x: [1, 3], copies: [[0, 3, 0]], mirror: x}
  - {name: hips, color: legs, box: [4, [0, 2], [2.8, 4.4]]}
  - {name: back legs, color: legs, prism: [[0, 2.8], [0, 5.2], [5, knees], [7, knees], [8, 0.8], [10, 0.8], [10, 0], [7, 0], [6, knees - 2], [2, 2.8]], x: [3, 4], mirror: x}
  - {name: head, box: [2, [-9, -5], [2.8, 8]], round: 1}
  - {name: antennae, color: wings, prism: [[-7, 7.6], [-8, 7.6], [-9, 10.4], [-11, 11.2], [-11, 12], [-8, 11.2]], x: [1, 2], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -7.5, 6.2], from: right, size: [1, 1.2], mirror: x}
