name: hummingbird
also: [humming bird]
odd: x
colors: {feathers: [dark turquoise, bright green], wings: [lime, medium azure], throat: [red, magenta], breast: white, beak: black, eyes: black, stem: green, flower: [dark pink, orange]}
parts:
  - {name: stand, color: stem, parts: [{cylinder: [3.5, [-11, 5], [0, 0.8]]}, {box: [0.5, [0, 2], [0, 7]]}, {box: [0.5, [-10, -9], [0, 9]]}]}
  - {name: flower, color: flower, turned: [[0.6, 7.6], [2.5, 10], [2.5, 10.4], [0, 10.4]], at: [0, -9.5, 0]}
  - {name: body, limb: [[0, 2, 7.2, 1.4], [0, -0.5, 10, 2.3]]}
  - {name: tail, prism: [[2, 8], [7, 4], [5, 3.6], [2, 6]], x: 1.5}
  - {name: wings, color: wings, prism: [[1.5, 9.6], [5.5, 12], [8.5, 17.2], [4.5, 15.2], [1.5, 12]], y: [0, 2], mirror: x}
  - {name: head, box: [1.5, [-4, 0], [11.2, 14.4]], round: 0.9}
  - {name: breast, paint: breast, only: body, box: [1.5, [-4, -1], [6, 10]]}
  - {name: throat, paint: throat, box: [1.5, [-4, -1], [10, 12]]}
  - {name: beak, color: beak, box: [0.5, [-9, -3], [12, 12.8]]}
  - {name: eyes, color: eyes, dot: [1.5, -2.5, 13.2], from: right, mirror: x}
