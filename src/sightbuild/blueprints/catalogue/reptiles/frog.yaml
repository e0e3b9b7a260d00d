name: frog
also: [froggy, bullfrog]
near: [tree frog]
colors: {skin: [bright green, lime, blue], legs: [green, green, dark blue], belly: bright light yellow, toes: [lime, orange, yellow], eyes: white, pupils: black, mouth: dark red, spots: dark green, lily pad: dark turquoise}
features: {spots: sometimes, lily pad: sometimes}
numbers: {eyes: [3.2, 2.8, 4]}
places: {head: [0, -2, 8, 4], back: [0, 3, 6, 4], mouth: [0, -6, 5.6, 4]}
parts:
  - {name: lily pad, if: lily pad, color: lily pad, cylinder: [9, 8, [0, 0.4]]}
  - {name: body, ball: [4, [-4, 6], [-1.2, 7.2]]}
  - {name: belly, paint: belly, box: [2, [-5, -1], [0, 5]]}
  - {name: head, box: [4, [-6, 1], [4, 8]], round: 1.2}
  - {name: chin, paint: belly, only: head, box: [3, [-6, -2], [4, 5.2]]}
  - {name: back legs, color: legs, ball: [[3, 7], [0, 6], [-0.4, 4.8]], mirror: x}
  - {name: back feet, color: toes, prism: [[4, 3], [6, -2], [8, -2], [8, 0], [6, 3]], z: [0, 0.8], mirror: x}
  - {name: front legs, color: legs, box: [[2, 4], [-4, -2], [0, 4.8]], mirror: x}
  - {name: front feet, color: toes, box: [[2, 5], [-6, -2], [0, 0.8]], mirror: x}
  - {name: toes, cut: yes, box: [[3, 4], [-6, -5], [0, 0.8]], mirror: x}
  - {name: spots, if: spots, paint: spots, only: body, spots: {every: 3, size: 1.5}}
  - {name: brows, box: [[1, 4], [-4, -1], [7.2, 7.6 + eyes]], round: 0.6, mirror: x}
  - {name: eyes, picture: [www, kkw, kkw], key: {w: eyes, k: pupils}, at: [2.5, -4, 9.2], mirror: x}
  - {name: mouth, picture: [m......m, .mmmmmm.], key: {m: mouth}, size: [1, 0.4], at: [0, -6, 5.6]}
