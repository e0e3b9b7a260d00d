name: hair dryer
also: [hairdrier]
colors: {body: dark pink, nozzle: black, air: bright light blue}
parts:
  - {name: stand, color: white, box: [[-2, 7], 3, [0, 0.8]]}
  - {name: cord, color: nozzle, box: [[3, 5], 1, [0.8, 2]]}
  - {name: handle, color: body, box: [[2, 5], 1, [2, 10.4]], lean: [-1, 0]}
  - {name: motor, color: body, ball: [[-2, 7], 3.4, [9, 16.6]]}
  - {name: barrel, color: body, cylinder: [[-6, 2], 3, [9.8, 15.8]], axis: -x, taper: 0.7}
  - {name: nozzle, color: nozzle, prism: [[-5, 11.2], [-5, 14.4], [-9, 15.6], [-9, 10]], y: 1}
  - {name: ring, paint: light bluish grey, box: [[-6, -5], 4, [9, 17]]}
  - {name: grille, paint: nozzle, only: motor, box: [[6, 8], 4, [9, 17]]}
  - {name: switch, color: white, dot: [2.5, -1, 6.4], size: [1, 1.6], from: front}
