name: farm
also: [farmyard]
colors: {grass: green, fence: white}
parts:
  - {name: grass, color: grass, box: [16, [-15, 9], [0, 0.8]]}
  - {name: barn, use: barn, at: [-3, 1, 0]}
  - {name: cow, use: cow, scale: 0.55, turn: {z: 90}, at: [7, -10, 0.8]}
  - {name: pig, use: pig, scale: 0.5, at: [-11, -10, 0.8]}
  - {name: fence, color: fence, box: [[15, 16], [-15, -14], [0.8, 3.2]], row: {count: 8, step: [0, 3, 0]}}
  - {name: rail, color: fence, box: [[15, 16], [-15, 7], [3.2, 3.6]]}
