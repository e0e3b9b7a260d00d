name: stegosaurus
also: [stegosaur]
odd: x
colors: {skin: [green, sand green, medium blue], plates: [orange, dark red, yellow], belly: [lime, tan, bright light blue], spikes: white, eyes: black}
numbers: {plates: [4, 3.2, 4.8]}
places: {head: [0, -11, 5.6, 3], back: [0, 0, 9.2 + plates, 3]}
parts:
  - {name: plates, color: plates, prism: [[-1, -2], [1, -2], [1, 0], [2, 1.6], [0, plates], [-2, 1.6], [-1, 0]], x: 0.5, at: [0, 0, 9.2], copies: [[0, -4.5, -1.2], [0, 4.5, -1.2]]}
  - {name: small plates, color: plates, prism: [[-1, -1.6], [1, -1.6], [1.5, 1.2], [0, 2.8], [-1.5, 1.2]], x: 0.5, at: [0, 8.5, 6], copies: [[0, -16.5, -0.4]]}
  - {name: body, prism: [[-6, 3.2], [6, 3.2], [6, 6.8], [2, 9.2], [-2, 9.2], [-6, 6.8]], x: 2.5}
  - {name: belly, paint: belly, only: body, box: [3, 6, [3.2, 4]]}
  - {name: neck, prism: [[-5, 7.2], [-10, 4.8], [-10, 2.8], [-5, 3.2]], x: 1.5}
  - {name: head, box: [1.5, [-13, -9], [2.8, 5.6]], round: 0.8}
  - {name: tail, prism: [[5, 7.2], [10, 5.2], [14, 5.2], [14, 4.4], [10, 3.6], [5, 3.6]], x: 1.5}
  - {name: legs, box: [[1.5, 3.5], [2, 5], [0, 5.2]], round: 0.5, mirror: xy}
  - {name: spikes, color: spikes, box: [[0.5, 1.5], [11, 12], [4.8, 7.6]], copies: [[0, 2, 0]], mirror: x}
  - {name: eyes, color: eyes, dot: [1.5, -11.5, 4.4], from: right, mirror: x}
