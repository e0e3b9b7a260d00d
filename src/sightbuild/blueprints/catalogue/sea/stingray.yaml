name: stingray
also: [sting ray, ray]
colors: {skin: [dark bluish grey, dark blue, dark tan], spots: [bright light blue, white, dark azure], belly: white, eyes: white, pupils: black, stand: medium azure}
features: {spots: on}
numbers: {wings: [10, 9, 11]}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, 4, [0, 0.8]]}, {box: [1, 2, [0, 3.2]]}]}
  - {name: belly, color: belly, prism: [[0, -7], [3, -6], [wings - 1, 0], [4, 3], [0, 6]], z: [3.2, 3.6], mirror: x}
  - {name: wings, prism: [[0, -7], [3, -6], [wings, 0], [wings, 1], [4, 3], [0, 6]], z: [3.6, 4.4], mirror: x}
  - {name: wing tips, wedge: [[wings - 3, wings], 1, [4.4, 5.6]], high: right, mirror: x}
  - {name: body, ball: [3, [-6, 5], [3.2, 6]]}
  - {name: tail, parts: [{box: [1, [4, 9], [3.6, 4.8]]}, {box: [[0, 1], [7, 14], [4.4, 5.2]]}]}
  - {name: spots, if: spots, color: spots, dot: [4.5, -1.5, 4.4], from: top, copies: [[0, 2, 0], [-3, 3, 1]], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 2], [-4, -2], [5.2, 6.4]], mirror: x}
  - {name: pupils, color: pupils, dot: [1.5, -4, 6], from: front, mirror: x}
