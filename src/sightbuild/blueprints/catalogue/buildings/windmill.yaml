name: windmill
also: [dutch windmill]
near: [mill]
colors: {walls: [dark red, tan, dark bluish grey], roof: [dark bluish grey, dark red, red], sails: white, spars: reddish brown, door: green, grass: green}
parts:
  - {name: grass, color: grass, box: [6, 5, [0, 0.8]]}
  - {name: walls, box: [4, 4, [0.8, 4.4]]}
  - {name: tower, box: [4, 4, [4.4, 8]], taper: 0.75}
  - {name: tower, box: [3, 3, [8, 14]]}
  - {name: roof, color: roof, roof: [4, 3, [14, 18.8]]}
  - {name: sails, color: sails, prism: [[0, 14], [2, 14], [9, 21.2], [6, 24], [1, 18.4]], y: [-5, -4], ring: {count: 4, axis: y, center: [0, 0, 14]}}
  - {name: spars, color: spars, prism: [[-1.2, 14], [1.2, 14], [9.4, 22], [7.4, 22.4]], y: [-5, -4], ring: {count: 4, axis: y, center: [0, 0, 14]}}
  - {name: hub, color: spars, box: [2, [-5, -1], [12.8, 15.2]]}
  - {name: door, paint: sails, box: [1, [-4, -3], [0.8, 4.4]]}
  - {name: windows, paint: sails, box: [3, 1, [9.2, 11.6]]}
