name: blender
also: [smoothie maker]
colors: {base: red, jug: bright light blue, drink: dark pink, lid: black}
parts:
  - {name: base, color: base, box: [5, 5, [0, 6]], taper: 0.8}
  - {name: collar, color: lid, cylinder: [3, 3, [6, 7.2]]}
  - {name: jug, color: jug, turned: [[3, 7.2], [4.4, 14], [4.4, 17.2], [0, 17.2]]}
  - {name: drink, paint: drink, only: jug, box: [6, 6, [7.2, 13.2]]}
  - {name: lid, color: lid, cylinder: [4.4, 4.4, [17.2, 18]]}
  - {name: cap, color: white, box: [1, 1, [18, 19.2]]}
  - {name: handle, color: lid, box: [[3, 8], 1, [15.2, 16.4]], copies: [[0, 0, -5.6]]}
  - {name: grip, color: lid, box: [[7, 8], 1, [9.6, 16.4]]}
  - {name: dial, color: white, dot: [0, -5, 3.6], size: [2, 1.6], from: front}
  - {name: buttons, color: black, dot: [2.5, -5, 1.6], from: front, mirror: x}
