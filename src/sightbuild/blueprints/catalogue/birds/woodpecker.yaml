name: woodpecker
colors: {feathers: [black, olive green], breast: white, crest: red, beak: dark bluish grey, eyes: black, trunk: reddish brown, hole: dark brown, leaves: green}
parts:
  - {name: grass, color: leaves, cylinder: [4, [-9, 5], [0, 0.8]]}
  - {name: trunk, color: trunk, cylinder: [2, [-8, -4], [0.8, 17.2]]}
  - {name: branch, color: trunk, prism: [[-5, 1.6], [2, 4], [2, 4.8], [-5, 4]], x: 1}
  - {name: hole, paint: hole, box: [3, [-7, -5], [8, 9.6]]}
  - {name: body, limb: [[0, 1.5, 6.4, 2], [0, 0.5, 9.6, 2.4]]}
  - {name: tail, prism: [[2, 7], [4, 6], [5, 1.6], [3, 1.6]], x: 1}
  - {name: breast, paint: breast, only: body, box: [3, [-3, 0], 14]}
  - {name: bars, paint: breast, only: body, box: [3, [1, 4], [6, 11]], stripes: {axis: z, every: 1.6, width: 0.4}}
  - {name: head, color: breast, box: [2, [-2, 2], [11.2, 14.8]], round: 0.8}
  - {name: crest, color: crest, prism: [[-2, 14.4], [0, 16], [4, 16.8], [2, 13.6]], x: 1}
  - {name: beak, color: beak, box: [1, [-5, -1], [12.4, 13.2]]}
  - {name: eyes, color: eyes, dot: [2, -0.5, 13.2], from: right, mirror: x}
