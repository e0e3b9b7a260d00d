name: circus tent
also: [big top]
near: [circus]
colors: {canvas: [red, blue], stripes: [white, yellow], trim: [yellow, red], flag: [blue, red], door: black, grass: green}
parts:
  - {name: grass, color: grass, box: [9, 9, [0, 0.8]]}
  - {name: walls, box: [7, 7, [0.8, 4.4]]}
  - {name: inside, cut: yes, box: [6, 6, [0.8, 4.4]]}
  - {name: roof, box: [7, 7, [5.2, 13.6]], taper: 0}
  - {name: stripes, paint: stripes, only: [walls, roof], prism: [[-1, 0], [1, 0], [1, -8], [-1, -8]], z: [0.8, 14], ring: {count: 4}}
  - {name: stripes, paint: stripes, only: [walls, roof], prism: [[3, -3], [5, -5], [5, -8], [3, -8]], z: [0.8, 14], mirror: x, ring: {count: 4}}
  - {name: trim, color: trim, box: [7, 7, [4.4, 5.2]]}
  - {name: door, paint: door, roof: [3, [-7, -6], [0.8, 5.2]]}
  - {name: flagpole, color: trim, box: [[0, 1], [0, 1], [12.4, 15.6]]}
  - {name: flag, color: flag, box: [[0, 3], [0, 1], [15.6, 17.2]]}
