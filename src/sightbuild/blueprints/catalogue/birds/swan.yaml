name: swan
colors: {feathers: [white, black], beak: [orange, red], mask: [black, white], water: medium azure}
features: {water: on}
numbers: {neck: [14.4, 12.8, 16], wings: [8.4, 7.2, 10]}
places: {head: [0, -6, neck + 0.8, 2], back: [0, 2, 5, 4]}
parts:
  - {name: water, if: water, color: water, cylinder: [6, 9, [0, 0.8]]}
  - {name: body, ball: [4, [-6, 6], [-0.8, 5.6]]}
  - {name: tail, prism: [[3, 1], [6, 2], [9, 6.4], [3, 4.8]], x: 1}
  - {name: wings, prism: [[-3, 1.6], [3, 1.6], [6, 4.4], [5, 4.8], [7, wings - 1.6], [5, wings - 1.6], [6, wings], [1, wings - 0.8], [-3, 4.4]], x: [2, 4], mirror: x}
  - {name: neck, prism: [[-3, 1.6], [-6, 2], [-7, 4.4], [-6.4, 6.8], [-4, neck - 4], [-4, neck - 2], [-7, neck - 2.8], [-8, neck - 2.8], [-8, neck - 0.4], [-6, neck + 0.8], [-4, neck + 0.8], [-2, neck - 1.2], [-2, neck - 4.4], [-4, 6], [-2, 4]], x: 1}
  - {name: beak, color: beak, wedge: [1, [-11, -7], [neck - 2.8, neck - 1.2]]}
  - {name: mask, paint: mask, box: [1, [-8, -7], [neck - 2, neck - 0.8]]}
  - {name: eyes, color: mask, dot: [1, -6.5, neck - 0.8], from: right, mirror: x}
