name: puffin
like: penguin
drop: [collar]
colors: {beak: [orange, red], band: yellow}
numbers: {body: [7.6, 6.8, 8.4]}
parts:
  - {name: belly, paint: belly, box: [3, [-4, -1], [0, body - 0.8]]}
  - {name: flippers, prism: [[-1, body - 0.4], [2, body - 0.4], [6, 2], [2, 2], [-1, 4]], x: [3, 5], mirror: x}
  - {name: face, paint: belly, box: [3, [-3, 1], [body + 0.4, body + 3.6]]}
  - {name: beak, color: beak, prism: [[-2, body + 4], [-4, body + 4], [-7, body + 1.6], [-4, body], [-2, body]], x: 1}
  - {name: band, paint: band, only: beak, box: [1, [-4, -3], 20]}
  - {name: eyes, color: eyes, dot: [3, -1.5, body + 2.4], from: right, mirror: x}
