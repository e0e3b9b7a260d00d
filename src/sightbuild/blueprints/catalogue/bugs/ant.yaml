name: ant
colors: {body: [dark red, black, reddish brown], legs: [black, dark bluish grey, black], eyes: white, leaf: lime}
features: {leaf: sometimes}
numbers: {abdomen: [9, 8, 10]}
places: {head: [0, -7, 7.6, 4], back: [0, 0, 6, 4]}
parts:
  - {name: legs, color: legs, prism: [[1, 2.8], [4, 3.6], [6, 0], [7, 0], [5, 4.8], [1, 4]], y: [-3, -2], row: {count: 3, step: [0, 2, 0]}, mirror: x}
  - {name: waist, color: legs, box: [1, [-6, 5], [3.2, 4.8]]}
  - {name: thorax, box: [2, [-3, 2], [2.4, 6]], round: 1.2}
  - {name: abdomen, ball: [3, [3, 3 + abdomen], [1.2, 7.2]]}
  - {name: head, box: [3, [-9, -4], [3.2, 7.6]], round: 1.6}
  - {name: jaws, color: legs, box: [[1, 2], [-10, -8], [3.6, 4.4]], mirror: x}
  - {name: antennae, color: legs, prism: [[-6, 7], [-7, 7], [-7, 9.6], [-10, 9.6], [-10, 10.4], [-6, 10.4]], x: [1, 2], mirror: x}
  - {name: leaf, if: leaf, color: leaf, prism: [[-1, 5.6], [-3, 9], [0, 13], [3, 9], [1, 5.6]], x: 1}
  - {name: eyes, picture: [ww, kw], key: {w: eyes, k: legs}, from: right, at: [3, -7, 6], mirror: x}
