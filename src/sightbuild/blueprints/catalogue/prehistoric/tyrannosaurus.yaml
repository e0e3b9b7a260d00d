name: tyrannosaurus
also: [dinosaur, dino, t-rex, trex, tyrannosaurus rex, tyrannosaur]
colors: {skin: [green, dark orange, olive green, red], belly: [lime, tan, tan, orange], stripes: [dark green, reddish brown, dark green, dark red], teeth: white, claws: white, tongue: red, eyes: yellow, nostrils: black, spikes: stripes}
numbers: {tail: [14, 12, 16]}
features: {stripes: usually, spikes: sometimes}
places: {head: [0, -5, 17.6, 4], back: [0, 1, 11.2, 4], mouth: [0, -9, 13.6, 6], hand: [2.5, -7, 9, 5]}
parts:
  - {name: body, prism: [[-2, 4.8], [4, 4.8], [5, 9.2], [0, 11.6], [-2, 15.2], [-5, 14], [-5, 8.4]], x: 2}
  - {name: tail, prism: [[3, 4.8], [8, 5.2], [tail, 6.4], [tail, 7.2], [8, 8.4], [3, 10]], x: 1}
  - {name: belly, paint: belly, only: body, prism: [[-6, 12], [-4, 12], [-4, 8.4], [-1, 5.6], [3, 5.2], [3, 4], [-6, 4]], x: 2}
  - {name: legs, prism: [[0, 0], [2, 0], [3, 2.8], [2, 4.4], [3, 7.2], [2, 9.2], [-1, 9.2], [-2, 6], [0, 2.8]], x: [1, 3], mirror: x}
  - {name: feet, box: [[1, 4], [-3, 3], [0, 1.2]], mirror: x}
  - {name: claws, picture: [c.c..c.c], key: {c: claws}, at: [0, -3, 0.4]}
  - {name: arms, prism: [[-3, 10.4], [-7, 10], [-7, 8.4], [-6, 8.4], [-6, 9.2], [-3, 9.2]], x: [1, 3], mirror: x}
  - {name: stripes, if: stripes, paint: stripes, only: [body, tail], prism: [[-2, 11.2], [4, 8], [16, 6.4], [16, 14], [-2, 14]], x: 2, stripes: {axis: y, every: 3, width: 1}}
  - {name: spikes, if: spikes, color: spikes, roof: [1, [0, 2], [10.4, 12.8]], ridge: x, row: {count: 4, to: [0, 9, -3.6]}}
  - name: head
    at: [0, -5, 14.8]
    parts:
      - {name: skull, prism: [[3, -2.4], [3, 1.6], [2, 2.8], [-2, 2.8], [-3, 2], [-6, 2], [-7, 1.2], [-7, 0], [-1, 0], [-1, -2.4]], x: 2}
      - {name: jaw, prism: [[1, -2], [-6, -2], [-6, -2.8], [1, -3.6]], x: 2}
      - {name: tongue, color: tongue, box: [1, [-4, 0], [-2, -1.6]]}
      - {name: teeth, color: teeth, box: [[1, 2], [-7, -6], [-0.8, 0]], row: {count: 3, step: [0, 2, 0]}, mirror: x}
      - {name: lower teeth, color: teeth, box: [[1, 2], [-6, -5], [-2, -1.6]], copies: [[0, 2, 0]], mirror: x}
      - {name: nostrils, color: nostrils, dot: [1.5, -7, 1], from: front, size: [1, 0.4], mirror: x}
      - {name: eyes, picture: [ke], key: {k: nostrils, e: eyes}, at: [2, -1, 1.6], from: right, mirror: x}
