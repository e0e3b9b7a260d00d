name: trout
also: [rainbow trout]
like: goldfish
colors: {skin: [olive green, sand green], belly: white, fins: [dark tan, dark green], band: bright pink, spots: black}
numbers: {depth: [3.2, 2.8, 3.6]}
parts:
  - name: fish
    parts:
      - {name: body, ball: [2.4, [-8, 8], depth]}
      - {name: fin, color: fins, prism: [[-2, 0], [-2, depth], [0, depth + 2], [2, depth - 0.4], [2, 0]], x: 1}
      - {name: tail, color: tail, x: 1, prism: [[6, 0.8], [11, 3.6], [10, 0], [11, -3.2], [6, -0.8]]}
      - {name: belly, paint: belly, only: body, box: [4, 8, [-6, -0.8]]}
      - {name: flippers, color: fins, prism: [[1, -3], [4, -1], [4, 0], [1, 0]], z: [-2, -1.2], mirror: x}
      - {name: band, paint: band, only: body, box: [4, [-3, 8], [-0.8, 0.4]]}
      - {name: eyes, color: pupils, dot: [2, -5.5, 0.8], from: right, mirror: x}
      - {name: spots, color: spots, dot: [2, -1.5, 1.4], size: [1, 0.4], from: right, row: {count: 3, step: [0, 2, 0]}, mirror: x}
