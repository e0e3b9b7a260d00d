name: eel
also: [moray eel, electric eel]
colors: {skin: [olive green, dark blue], fin: yellow, eyes: white, mouth: dark red, sand: tan}
parts:
  - {name: sand, color: sand, box: [5, [-10, 12], [0, 0.8]]}
  - {name: body, smooth: yes, limb: [[0, 11, 1.4, 0.8], [2, 6, 1.8, 1.4], [-2, 1, 2, 1.6], [0, -4, 2.6, 1.8], [0, -5, 6.4, 1.8]]}
  - {name: fin, paint: fin, only: body, box: [5, [-2, 12], [2.8, 5]]}
  - {name: head, box: [2, [-10, -4], [5.6, 9.2]], round: 1}
  - {name: mouth, paint: mouth, box: [2, [-10, -7], [6.4, 7.2]]}
  - {name: eyes, color: eyes, dot: [2, -7.5, 8], from: right, mirror: x}
