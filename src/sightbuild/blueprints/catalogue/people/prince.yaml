name: prince
like: person body
colors: {shirt: [blue, white], trousers: [white, dark blue], crown: bright light orange, cape: red, sash: bright light orange}
parts:
  - {name: cape, color: cape, box: [4, [2, 3], [0, shoulders]]}
  - {name: sash, paint: sash, only: torso, prism: [[-3, legs], [-1, legs], [3, shoulders], [1, shoulders]], y: 2}
  - {name: head, parts: [{name: crown, color: crown, parts: [{box: [2, 2, [6, 7.2]]}, {box: [[1, 2], [1, 2], [7.2, 8.4]], mirror: xy}]}]}
