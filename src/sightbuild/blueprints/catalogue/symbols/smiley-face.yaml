name: smiley face
also: [smiley, happy face]
near: [emoji]
colors: {face: [yellow, lime], eyes: black, cheeks: orange, stand: blue}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: face, cylinder: [7, 1, [0.4, 14.4]], axis: y}
  - {name: eyes, color: eyes, dot: [3, -1, 9.8], from: front, size: [2, 2.4], mirror: x}
  - {name: mouth, picture: [o........o, .k......k., ..k....k.., ...kkkk...], key: {k: eyes, o: cheeks}, at: [0, -1, 4.8]}
