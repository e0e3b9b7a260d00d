name: dragon
also: [fire dragon, fire-breathing dragon]
colors: {scales: [red, green, dark purple, blue], wings: [orange, lime, magenta, medium azure], belly: [yellow, yellow, bright pink, white], spikes: [bright light orange, orange, magenta, white], horns: white, fire: orange, flame: yellow, eyes: yellow, pupils: black}
numbers: {wings: [11, 9, 12]}
features: {wings: on, fire: usually, horns: on}
places: {head: [0, -5, 15.6, 4], back: [0, 2, 7.6, 4], mouth: [0, -10, 12.4, 6]}
parts:
  - {name: spikes, color: spikes, roof: [1, [1, 3], [6.4, 9.2]], ridge: x, copies: [[0, 3, -1.2], [0, 6, -3.2]]}
  - {name: body, box: [2, [-4, 5], [2.4, 7.6]], round: 1.2}
  - {name: neck, prism: [[-4, 3.2], [-1, 7.2], [-2, 10], [-3, 13.2], [-6, 13.2], [-5, 9.6], [-5, 4.8]], x: 2}
  - {name: belly, paint: belly, only: [body, neck], box: [1, [-6, -4], [2.4, 11.2]]}
  - {name: legs, box: [[1, 3], [-4, -2], [0, 4.8]], copies: [[0, 7, 0]], mirror: x}
  - {name: feet, box: [[1, 3], [-5, -2], [0, 0.8]], copies: [[0, 7, 0]], mirror: x}
  - {name: tail, prism: [[4, 6.4], [9, 3.6], [11, 4], [12, 6.4], [13, 6.4], [12, 2.8], [9, 1.6], [4, 3.2]], x: 1}
  - {name: tail tip, color: spikes, prism: [[11, 6.4], [14, 6.4], [13, 9.2]], x: 1}
  - name: wings
    if: wings
    mirror: x
    parts:
      - {name: membrane, color: wings, prism: [[1, 6.4], [4, 8.4], [6, 7.6], [7, 10], [9, 9.2], [wings, 12], [wings, 14], [6, 14.8], [1, 8.8]], y: [0, 1]}
      - {name: wing bone, prism: [[1, 7.2], [6, 13.2], [wings, 13.2], [wings, 14], [6, 15.6], [1, 9.6]], y: [-1, 1]}
  - name: head
    at: [0, -5, 13.6]
    parts:
      - {name: skull, prism: [[2, -2], [2, 2], [-2, 2], [-3, 0.8], [-6, 0.8], [-6, -0.4], [-2, -0.4], [-2, -1.2], [-5, -1.2], [-5, -2]], x: 2}
      - {name: horns, if: horns, color: horns, prism: [[0, 1.6], [2, 1.6], [4, 4.8], [3, 4.8], [0, 2.8]], x: [1, 2], mirror: x}
      - {name: fire, if: fire, color: fire, prism: [[-2, -0.4], [-6, -0.4], [-8, 0.8], [-8, -0.4], [-10, -0.8], [-8, -2.4], [-5, -1.2], [-2, -1.2]], x: 1}
      - {name: flame, if: fire, paint: flame, only: fire, box: [1, [-8, -2], [-1.2, -0.4]]}
      - {name: eyes, picture: [ke], key: {k: pupils, e: eyes}, at: [2, -1, 1], from: right, mirror: x}
