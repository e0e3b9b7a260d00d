name: dolphin
also: [bottlenose dolphin]
colors: {skin: [medium blue, light bluish grey, bright pink], belly: white, fins: skin, eyes: black, wave: dark azure, foam: white}
numbers: {fin: [3.6, 2.8, 4.4]}
places: {head: [0, -6, 12.4, 4], back: [0, 2, 12, 4]}
parts:
  - {name: wave, color: wave, parts: [{cylinder: [4, [-5, 10], [0, 0.8]]}, {prism: [[-3, 0], [-1, 3], [-2, 8], [0, 8], [3, 0]], x: 1}]}
  - {name: foam, paint: foam, box: [2, 3, [4.4, 5.6]]}
  - {name: body, smooth: yes, limb: [[0, -6.5, 10, 2.3], [0, -2, 10.4, 2.8], [0, 3, 8.8, 2.3], [0, 6.5, 5.6, 1.5], [0, 8, 2.4, 1.1]]}
  - {name: belly, paint: belly, only: body, prism: [[-10, 9.2], [-2, 9.2], [3, 7.6], [6, 4], [-10, 4]], x: 4}
  - {name: nose, box: [1, [-12, -7], [8.8, 9.6]]}
  - {name: chin, color: belly, box: [1, [-11, -7], [8.4, 8.8]]}
  - {name: fin, color: fins, prism: [[-3, 12], [1, 12.4 + fin], [3, 12.4 + fin], [2, 13.2], [2, 10.8]], x: 1}
  - {name: flippers, color: fins, prism: [[2, -5], [6, -2], [6, 0], [2, -2]], z: [8.4, 9.2], mirror: x}
  - {name: tail, color: fins, prism: [[0, 7], [2, 7], [5, 10], [5, 12], [2, 11], [0, 9.6]], z: [0.8, 2], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -6.5, 10.4], from: right, mirror: x}
