name: wind turbine
odd: x
colors: {tower: white, blades: white, tips: red, hub: light bluish grey, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [4.5, [-4, 5], [0, 0.8]]}
  - {name: foot, color: hub, box: [1.5, [-1, 3], [0.8, 2]]}
  - {name: tower, box: [0.5, [0, 2], [2, 17.6]]}
  - {name: housing, color: hub, box: [1.5, [-2, 4], [17.6, 20]]}
  - {name: blades, color: blades, prism: [[-0.5, 20], [1.5, 20], [1.5, 22.4], [0.5, 28.4], [-0.5, 28.4]], y: [-2, -1]}
  - {name: blades, color: blades, prism: [[0, 17.6], [2, 16.4], [8.5, 14], [8.5, 14.8], [1.5, 19.2], [0, 19.2]], y: [-2, -1], mirror: x}
  - {name: tips, paint: tips, only: blades, box: [[6.5, 9], 3, [12, 20]], mirror: x}
  - {name: tips, paint: tips, only: blades, box: [2, 3, [26.4, 29]]}
  - {name: hub, color: tips, box: [0.5, [-3, -1], [18.4, 19.2]]}
