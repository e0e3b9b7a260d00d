name: iron
also: [clothes iron, steam iron]
colors: {body: dark azure, top: white, sole: light bluish grey, cord: black}
parts:
  - {name: sole, color: sole, prism: [[-5, 8], [5, 8], [5, 0], [3.6, -6], [0, -12], [-3.6, -6], [-5, 0]], z: [0, 0.8]}
  - {name: body, color: body, prism: [[-4, 8], [4, 8], [4, 0], [3, -5], [0, -10.5], [-3, -5], [-4, 0]], z: [0.8, 3.2]}
  - {name: front, color: top, prism: [[-8, 3.2], [-3, 3.2], [-2, 8.4], [-4, 8.4]], x: 1}
  - {name: heel, color: top, box: [3, [6, 8], [3.2, 8.4]], taper: [0.4, 1]}
  - {name: handle, color: top, box: [1, [-4, 8], [6.8, 8.4]]}
  - {name: grip, paint: body, box: [1, [-1, 6], [8, 8.4]]}
  - {name: button, color: red, box: [1, [-3, -2], [8.4, 9.2]]}
  - {name: dial, color: yellow, box: [1, [0, 2], [3.2, 4]]}
  - {name: cord, color: cord, box: [[0, 1], [7, 11], [5.6, 6.4]]}
  - {name: cord2, color: cord, box: [[0, 1], [10, 11], [0, 6.4]]}
  - {name: cord3, color: cord, box: [[0, 8], [10, 11], [0, 0.8]]}
  - {name: cord4, color: cord, box: [[7, 8], [5, 11], [0, 0.8]]}
  - {name: plug, color: cord, box: [[6, 9], [3, 5], [0, 1.2]]}
