name: whale
also: [blue whale, humpback whale]
colors: {skin: [blue, dark bluish grey, medium blue], belly: white, spout: [bright light blue, medium azure, white], eyes: white, pupils: black}
features: {spout: on}
numbers: {tail: [8, 6.8, 9.2]}
places: {head: [0, -6, 7.6, 6], back: [0, 0, 7.2, 6]}
parts:
  - {name: body, box: [4, [-10, 2], [-0.8, 7.6]], round: 2.6}
  - {name: tail, limb: [[0, 0, 3.2, 3.8], [0, 6, 2.4, 2.4], [0, 9, 4.4, 1.6], [0, 10, tail - 0.8, 1.2]]}
  - {name: belly, paint: belly, box: [5, [-11, 4], [0, 2.4]]}
  - {name: flukes, prism: [[0, tail - 2], [3, tail - 1.2], [5, tail + 0.4], [6, tail + 2.4], [3, tail + 2], [0, tail + 0.4]], y: [9, 11], mirror: x}
  - {name: flippers, prism: [[3, -4], [6, -3], [8, 1], [6, 1], [3, -1]], z: [0, 1.2], mirror: x}
  - {name: spout, if: spout, color: spout, prism: [[0, 7.2], [1, 7.2], [1, 10], [2, 10.8], [3, 10], [4, 10], [4, 11.2], [3, 12.4], [1, 12.4], [0, 11.6]], y: [-6, -4], mirror: x}
  - {name: eyes, picture: [kw], key: {k: pupils, w: eyes}, size: [1, 1.2], from: right, at: [4, -6, 3.8], mirror: x}
