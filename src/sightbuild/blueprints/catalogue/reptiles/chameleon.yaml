name: chameleon
colors: {skin: [bright green, dark turquoise, dark pink], stripes: [yellow, orange, medium azure], crest: [orange, dark purple, yellow], eyes: white, pupils: black, branch: reddish brown, tongue: dark pink}
features: {tongue: sometimes}
places: {head: [0, -6, 10, 4]}
parts:
  - {name: branch, color: branch, box: [3, [-7, 6], [0, 1.6]], round: 0.7}
  - {name: legs, prism: [[-4, 1.6], [-2, 1.6], [-1, 3.2], [-1, 6], [-3, 6], [-2, 3.2]], x: [1, 3], copies: [[0, 5, 0]], mirror: x}
  - {name: crest, color: crest, prism: [[-3, 8], [-2, 10.8], [1, 11.2], [4, 9.2], [4, 7]], x: 1}
  - {name: body, ball: [2.4, [-5, 6], [3.6, 10]]}
  - {name: tail, prism: [[4, 8], [8, 8], [11, 6], [11, 2], [9, 0], [6, 0], [5, 2], [6, 4.4], [8, 4.4], [8, 3.2], [7, 2.8], [7, 1.6], [9, 2], [9.6, 4], [8, 6], [4, 5.6]], x: 1}
  - {name: stripes, paint: stripes, only: body, stripes: {axis: y, every: 3, width: 1}}
  - {name: head, prism: [[-4, 5.2], [-9, 5.2], [-10, 6.8], [-7, 9.6], [-4, 11.2]], x: 2}
  - {name: tongue, if: tongue, color: tongue, box: [1, [-14, -8], [5.6, 6.4]]}
  - {name: eyes, picture: [www, wkw, www], key: {w: eyes, k: pupils}, from: right, at: [2, -6.5, 7.6], mirror: x}
