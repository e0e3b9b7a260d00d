name: turtle
also: [sea turtle, terrapin]
colors: {shell: [dark green, reddish brown, dark turquoise], skin: [lime, sand green, bright green], patches: [bright green, medium nougat, lime], rim: dark tan, eyes: black}
numbers: {shell: [5.6, 4.4, 6.8], neck: [2, 1, 3]}
places: {head: [0, -8 - neck, 6, 4], back: [0, 0, 1.6 + shell, 6]}
parts:
  - {name: flippers, color: skin, prism: [[3, -5], [8, -7], [10, -5], [10, -2], [7, -3], [4, -1]], z: [0, 1.2], mirror: x}
  - {name: back flippers, color: skin, prism: [[2, 4], [5, 3], [7, 6], [7, 8], [4, 8]], z: [0, 1.2], mirror: x}
  - {name: tail, color: skin, wedge: [1, [5, 9], [0, 1.6]], high: front}
  - {name: neck, color: skin, box: [1, [-7 - neck, -3], [0, 3.6]]}
  - {name: rim, color: rim, cylinder: [6, 7, [1.2, 2]]}
  - {name: shell, turned: [[5.6, 0], [5, shell * 0.45], [3.4, shell * 0.8], [0, shell]], scale: [1, 1.17, 1], at: [0, 0, 2]}
  - {name: patches, paint: patches, only: shell, box: [[-5, -3], [-6, -3], [2.8, 10]], row: [{count: 3, step: [4, 0, 0]}, {count: 3, step: [0, 4.5, 0]}]}
  - {name: head, color: skin, box: [2, [-10 - neck, -5 - neck], [2, 6]], round: 1}
  - {name: eyes, color: eyes, dot: [2, -8.5 - neck, 4.4], from: right, mirror: x}
  - {name: mouth, color: shell, dot: [0, -10 - neck, 3], from: front, size: [2, 0.4]}
