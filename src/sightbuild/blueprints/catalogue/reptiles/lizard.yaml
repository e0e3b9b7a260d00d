name: lizard
near: [gecko]
colors: {skin: [lime, dark turquoise, orange], stripes: [green, blue, black], toes: [orange, yellow, yellow], eyes: black, tongue: red}
numbers: {tail: [12, 10, 14]}
places: {head: [0, -8, 4.4, 4], back: [0, 0, 3, 4]}
parts:
  - {name: legs, mirror: xy, parts: [{box: [[1, 6], [2, 4], [0.8, 2]], round: 0.5}, {box: [[4, 6], [3, 5], [0, 1.6]]}]}
  - {name: toes, color: toes, mirror: xy, prism: [[4, 4], [7, 4], [7, 7], [6, 7], [6, 6], [5, 6], [5, 7], [4, 7]], z: [0, 0.8]}
  - {name: body, box: [2, [-6, 5], [0, 2.8]], round: 1.2}
  - {name: tail, smooth: yes, limb: [[0, 4, 1, 1.5], [0, 8, 0.6, 1.2], [2, tail, 0.4, 1], [6, tail, 0.4, 0.9]]}
  - {name: stripes, paint: stripes, only: [body, tail], box: [8, [-4, 15], [0.8, 4]], stripes: {axis: y, every: 3, width: 1}}
  - {name: head, prism: [[-5, 1.2], [-11, 1.2], [-11, 2.8], [-8, 4], [-5, 4]], x: 2}
  - {name: tongue, color: tongue, box: [1, [-13, -10], [1.6, 2]]}
  - {name: eyes, color: eyes, box: [[1, 2], [-8, -7], [3.6, 4.8]], mirror: x}
