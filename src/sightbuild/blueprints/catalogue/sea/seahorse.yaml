name: seahorse
also: [sea horse]
colors: {skin: [bright light orange, dark pink, dark turquoise], belly: [bright light yellow, bright pink, lime], fins: [orange, magenta, yellow], eyes: black, sand: tan, seaweed: green}
numbers: {snout: [4, 3, 5]}
places: {head: [0, -1, 21.6, 4]}
parts:
  - {name: sand, color: sand, cylinder: [4, 5, [0, 0.8]]}
  - {name: seaweed, color: seaweed, box: [[2, 3], [2, 3], [0.8, 4.4]], copies: [[-5, 0, 0]]}
  - {name: tail, prism: [[-1, 9], [3, 10], [3, 4], [2, 2], [0, 0.8], [-3, 0.8], [-5, 2.4], [-5, 4.8], [-4, 6], [-2, 6], [-1, 4], [-3, 4.4], [-3, 2.8], [-1, 2.4], [1, 4], [1, 6.4]], x: 1}
  - {name: fin, color: fins, prism: [[2, 10], [6, 9.2], [6, 14], [2, 12.8]], x: 1}
  - {name: crest, color: fins, prism: [[-2, 20], [-2, 22.8], [0, 22], [1, 23.2], [2, 21.2], [4, 21.2], [3, 19.6], [5, 18.4], [3, 17.2], [4, 15.6], [1, 14]], x: 1}
  - {name: body, ball: [2.4, [-4, 3], [7.6, 16]]}
  - {name: belly, paint: belly, only: body, box: [3, [-5, -1], [7, 16]], stripes: {axis: z, every: 1.6, width: 1.2}}
  - {name: neck, box: [1, [-1, 3], [13, 19]]}
  - {name: head, box: [2, [-3, 2], [17.2, 21.6]], round: 1.2}
  - {name: snout, box: [1, [-3 - snout, -2], [17.6, 18.8]]}
  - {name: lips, color: fins, box: [1, [-3 - snout, -2 - snout], [17.2, 19.2]]}
  - {name: eyes, color: eyes, dot: [2, -1.5, 19.6], from: right, mirror: x}
