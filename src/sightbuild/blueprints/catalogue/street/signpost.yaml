name: signpost
also: [road sign, street sign]
near: [sign]
colors: {signs: [yellow, white], post: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, box: [5, 3, [0, 0.8]]}
  - {name: post, color: post, box: [1, 1, [0.8, 16.8]]}
  - {name: signs, prism: [[-3, 12], [6, 12], [8, 13.8], [6, 15.6], [-3, 15.6]], y: [-1, 0]}
  - {name: signs, prism: [[3, 7.2], [-6, 7.2], [-8, 9], [-6, 10.8], [3, 10.8]], y: [-1, 0]}
