name: plesiosaur
also: [plesiosaurus, elasmosaurus, Loch Ness monster, Nessie]
colors: {skin: [dark turquoise, green], belly: tan, eyes: black, water: medium azure}
numbers: {neck: [12, 10, 14]}
parts:
  - {name: water, color: water, cylinder: [8, 12, [0, 0.8]]}
  - {name: body, ball: [4, [-5, 7], [-1.2, 5.6]]}
  - {name: neck, prism: [[-6, 0.8], [-2, 4], [-4, 7.2], [-4, neck], [-7, neck], [-7, 4]], x: 1}
  - {name: belly, paint: belly, only: neck, box: [1, [-7, -6], [0, neck - 1]]}
  - {name: head, box: [2, [-10, -4], [neck - 0.8, neck + 2]], round: 0.8}
  - {name: flippers, prism: [[3, -3], [7, -2], [8, 1], [3, 0]], z: [0.4, 2], copies: [[-1, 6, 0]], mirror: x}
  - {name: tail, prism: [[5, 0.8], [12, 0.8], [5, 3.6]], x: 1}
  - {name: eyes, color: eyes, dot: [2, -7.5, neck + 1], from: right, mirror: x}
