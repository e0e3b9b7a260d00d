name: pterodactyl
also: [pteranodon, pterosaur, flying dinosaur]
odd: x
colors: {skin: [dark orange, dark turquoise, dark red], wings: [tan, lime, orange], beak: yellow, crest: [red, orange, dark blue], rock: dark bluish grey, eyes: black}
numbers: {wings: [12.5, 10.5, 13.5]}
places: {head: [0, -2, 14, 3]}
parts:
  - {name: rock, color: rock, box: [3.5, [-4, 3], [0, 1.2]]}
  - {name: ledge, color: rock, box: [2.5, [-3, 2], [1.2, 2.4]]}
  - name: wings
    mirror: x
    parts:
      - {name: membrane, color: wings, prism: [[0.5, 4.4], [4.5, 6], [8.5, 8], [wings, 9.2], [6.5, 12.4], [0.5, 9.2]], y: [0, 1]}
      - {name: wing bones, prism: [[0.5, 8.4], [6.5, 11.6], [wings, 9.2], [wings, 10.4], [6.5, 13.2], [0.5, 10]], y: [-1, 1]}
  - {name: legs, box: [[0.5, 1.5], [-1, 1], [2.4, 5]], mirror: x}
  - {name: feet, color: beak, box: [[0.5, 1.5], [-3, -1], [2.4, 3.2]], mirror: x}
  - {name: body, prism: [[-1, 4], [2, 4], [2, 9.2], [0, 12], [-2, 12], [-2, 6.4]], x: 1.5}
  - {name: tail, box: [0.5, [1, 4], [4, 4.8]]}
  - name: head
    at: [0, -2, 12.8]
    parts:
      - {name: skull, box: [1.5, 2, 1.2], round: 0.5}
      - {name: beak, color: beak, prism: [[-1, 0.8], [-3, 0.8], [-9, -0.8], [-9, -1.2], [-1, -1.2]], x: 0.5}
      - {name: crest, color: crest, prism: [[-1, 0.8], [2, 0], [6, 3.2], [6, 4], [1, 2.4]], x: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -0.5, 0.4], from: right, mirror: x}
