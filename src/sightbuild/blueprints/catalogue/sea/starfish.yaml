name: starfish
also: [sea star, star fish]
colors: {skin: [orange, dark pink, red], spots: [bright light yellow, white, yellow], eyes: black, sand: tan, seaweed: green}
features: {face: usually}
parts:
  - {name: sand, color: sand, cylinder: [8, 4, [0, 0.8]]}
  - {name: seaweed, color: seaweed, box: [[-1, 0], [2, 3], [0.8, 3.2]]}
  - {name: arms, prism: [[-2.6, 2], [-1.6, 6], [-0.6, 9.4], [1, 9.8], [1.6, 8.4], [1.6, 6], [2.6, 2], [0, -1]], y: 1, at: [0, 0, 8], ring: {count: 5, axis: y, center: [0, 0, 8]}}
  - {name: body, ball: [3, 2, [4.8, 11.2]]}
  - {name: spots, color: spots, parts: [{dot: [5 * sin(i * 72), -1, 8 + 5 * cos(i * 72)], from: front, row: {count: 5, step: [0, 0, 0]}}, {dot: [7.6 * sin(i * 72 + 2), -1, 8 + 7.6 * cos(i * 72 + 2)], from: front, row: {count: 5, step: [0, 0, 0]}}]}
  - {name: face, if: face, picture: [k..k, ...., .kk.], key: {k: eyes}, at: [0, -2, 8]}
