name: goldfish
also: [fish, gold fish]
colors: {skin: [orange, red, yellow], belly: [bright light orange, white, white], fins: [bright light orange, white, blue], tail: fins, eyes: white, pupils: black, mouth: dark red, stand: medium azure, seaweed: green}
features: {seaweed: usually}
numbers: {depth: [4.4, 3.6, 5.2], tail: [6, 4, 7], mid: depth + 3.2}
places: {head: [0, -3, mid + depth - 0.4, 4], back: [0, 0, mid + depth, 4]}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, [-4, 6], [0, 0.8]]}, {box: [1, [-1, 1], [0, mid]]}]}
  - {name: seaweed, if: seaweed, color: seaweed, box: [[1, 2], [3, 4], [0.8, 3.2]], mirror: x}
  - name: fish
    at: [0, 0, mid]
    parts:
      - {name: fin, color: fins, prism: [[-3, 0], [-3, depth - 0.8], [0, depth + 2.4], [2, depth + 2.4], [4, 2], [4, 0]], x: 1}
      - {name: tail, color: tail, x: 1, at: [0, 5, 0], prism: [[-1, 1.2], [2, 3.6], [tail, 5.6], [tail, 2.8], [tail - 2, 0], [tail, -2.8], [tail, -4.8], [2, -3.2], [-1, -1.2]]}
      - {name: body, ball: [3, [-7, 5], depth]}
      - {name: belly, paint: belly, only: body, box: [4, 8, [-6, -2]]}
      - {name: flippers, color: fins, prism: [[2, -2], [5, 0], [5, 2], [2, 1]], z: [-2, -1.2], mirror: x}
      - {name: lips, box: [1, [-8, -6], [-1.2, 0.4]]}
      - {name: eyes, picture: [ww, kw], key: {w: eyes, k: pupils}, from: right, at: [3, -4, 1.2], mirror: x}
      - {name: mouth, color: mouth, dot: [0, -8, -0.4], from: front, size: [2, 0.4]}
