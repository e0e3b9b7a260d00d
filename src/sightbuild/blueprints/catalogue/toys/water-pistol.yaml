name: water pistol
also: [water gun, squirt gun]
near: [blaster, ray gun, gun]
colors: {body: [lime, orange], tank: blue, nozzle: orange, stand: white}
features: {stand: on}
places: {grip: [0, 5, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, [-4, 8], [0, 0.8]]}
  - {name: handle, box: [1, [3, 7], [0.8, 7.2]], lean: [0, -1]}
  - {name: body, box: [1, [-6, 7], [6, 9.6]]}
  - {name: nozzle, color: nozzle, box: [1, [-9, -5], [7.2, 8.8]]}
  - {name: trigger, color: nozzle, box: [1, [1, 3], [4.4, 6]]}
  - {name: tank, color: tank, box: [2, [0, 7], [9.6, 12.4]], round: 1}
