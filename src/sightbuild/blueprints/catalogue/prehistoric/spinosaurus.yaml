name: spinosaurus
like: tyrannosaurus
colors: {skin: [dark turquoise, dark bluish grey, olive green], belly: tan, stripes: [dark red, dark orange, dark green], sail: [orange, red, yellow]}
numbers: {sail: [16.8, 15.6, 18]}
features: {stripes: off, spikes: off}
places: {head: [0, -7, 14.8, 4]}
drop: [lower teeth]
parts:
  - {name: spikes, if: spikes, color: spikes, roof: [1, [8, 10], [7.2, 10]], ridge: x, copies: [[0, 3, -0.8]]}
  - {name: body, prism: [[-2, 4.8], [4, 4.8], [5, 9.2], [-3, 10.4], [-5, 13.2], [-8, 12], [-5, 7.2]], x: 2}
  - {name: arms, prism: [[-3, 8.8], [-7, 8], [-7, 6], [-6, 6], [-6, 7.2], [-3, 7.2]], x: [1, 3], mirror: x}
  - {name: sail, color: sail, prism: [[-3, 10], [-2, sail - 2.4], [0, sail], [3, sail], [6, sail - 2.8], [8, 8.4], [4, 9.2]], x: 1}
  - {name: ribs, paint: stripes, only: sail, stripes: {axis: y, every: 2, width: 1}}
  - name: head
    at: [0, -7, 12.4]
    parts:
      - {name: skull, prism: [[2, -1.6], [2, 1.6], [1, 2.4], [-2, 2.4], [-2, -1.6]], x: 2}
      - {name: snout, prism: [[-1, 2], [-4, 1.2], [-8, 1.2], [-8, 0], [-1, 0]], x: 1}
      - {name: jaw, box: [1, [-7, 0], [-2, -1.2]]}
      - {name: tongue, color: tongue, box: [1, [-6, -1], [-1.2, -0.8]]}
      - {name: teeth, color: teeth, box: [1, [-8, -7], [-0.4, 0]], row: {count: 3, step: [0, 2, 0]}}
      - {name: nostrils, color: nostrils, dot: [0, -8, 0.6], from: front, size: [2, 0.4]}
