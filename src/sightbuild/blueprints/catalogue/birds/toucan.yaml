name: toucan
colors: {feathers: black, breast: [white, yellow], beak: [orange, lime], jaw: [yellow, orange], tip: [black, red], eyes: dark azure, feet: dark azure, perch: reddish brown, grass: green}
numbers: {beak: [7, 6, 8]}
places: {head: [0, -1, 16, 4]}
parts:
  - {name: grass, color: grass, cylinder: [4, 5, [0, 0.8]]}
  - {name: perch, color: perch, parts: [{box: [1, 1, [0.8, 4]]}, {box: [5, 1, [3.2, 4.4]]}]}
  - {name: feet, color: feet, box: [[1, 2], [-2, 1], [4.4, 5.6]], mirror: x}
  - {name: body, limb: [[0, 1, 7.6, 2.5], [0, 0, 10, 2.8]]}
  - {name: tail, prism: [[2, 8.4], [4, 8], [8, 3.6], [6, 3.6], [2, 6]], x: 1}
  - {name: head, box: [2, [-3, 2], [11, 16]], round: 1.2}
  - {name: breast, paint: breast, box: [3, [-4, -1], [9.2, 14.8]]}
  - {name: beak, color: beak, prism: [[-2, 15.6], [-beak, 15.6], [-2 - beak, 14.4], [-3 - beak, 12.4], [-2, 12.4]], x: 1}
  - {name: jaw, paint: jaw, only: beak, box: [1, 12, [12.4, 13.6]]}
  - {name: tip, paint: tip, only: beak, box: [1, [-3 - beak, -1 - beak], [12, 16]]}
  - {name: eyes, color: eyes, dot: [2, -1.5, 14], from: right, mirror: x}
