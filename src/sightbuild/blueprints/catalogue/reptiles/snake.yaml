name: snake
also: [serpent]
near: [python, rattlesnake, anaconda, adder]
colors: {skin: [green, red, dark tan], stripes: [yellow, black, dark brown], belly: bright light yellow, eyes: yellow, pupils: black, tongue: red}
features: {stripes: on, tongue: on}
numbers: {neck: [10, 8, 12]}
places: {head: [0, -3, neck + 2, 4]}
parts:
  - {name: body, smooth: yes, limb: [[0, -3, 1, 1.5], [4, -3, 1, 1.5], [6, 0, 1, 1.5], [3, 3, 1, 1.5], [-4, 2, 1, 1.5], [-7, 5, 1, 1.4], [-4, 8, 0.8, 1.3], [3, 8, 0.8, 1.1], [8, 8, 0.6, 0.9], [10, 6, 0.4, 0.6]]}
  - {name: stripes, if: stripes, paint: stripes, stripes: {axis: x, every: 4, width: 1}}
  - {name: neck, smooth: yes, limb: [[0, -3, 1, 1.5], [-2.5, -3, 2.4, 1.5], [-2, -2, neck * 0.5, 1.5], [0, -1, neck * 0.75, 1.5], [0, -2, neck, 1.5]]}
  - {name: neck stripes, if: stripes, paint: stripes, only: neck, stripes: {axis: z, every: 2.8, width: 0.8}}
  - {name: head, box: [2, [-6, 0], [neck - 1.2, neck + 2]], round: 0.9}
  - {name: tongue, if: tongue, color: tongue, prism: [[-1, -5], [-1, -7], [-2, -9], [-1, -9], [0, -7.6], [1, -9], [2, -9], [1, -7], [1, -5]], z: [neck - 0.8, neck]}
  - {name: brows, box: [[1, 2], [-4, -2], [neck, neck + 2.4]], mirror: x}
  - {name: eyes, picture: [ky], key: {k: pupils, y: eyes}, from: right, size: [1, 1.2], at: [2, -3, neck + 1.4], mirror: x}
