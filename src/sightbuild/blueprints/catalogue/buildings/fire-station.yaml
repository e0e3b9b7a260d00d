name: fire station
also: [firehouse, fire house]
like: town building body
colors: {walls: [red, dark red], door: white, bell: bright light orange, siren: blue}
numbers: {width: 8}
parts:
  - {name: door, paint: door, box: [[1, 7], [-4, -3], [0.8, 5.6]], mirror: x}
  - {name: bay, cut: yes, box: [[1, 7], [-4, -3], [0.8, 4.4]]}
  - {name: engine, box: [[2, 6], [-7, -1], [1.2, 4]]}
  - {name: wheels, color: black, box: [[2, 6], [-6, -4], [0.8, 2]]}
  - {name: windscreen, paint: windows, box: [[2, 6], [-7, -6], [2.8, 3.6]]}
  - {name: siren, color: siren, box: [[3, 5], [-7, -6], [4, 4.4]]}
  - {name: tower, box: [[-8, -4], [-4, 0], [top, top + 6]]}
  - {name: bell, paint: bell, box: [[-7, -5], [-4, 0], [top + 2.4, top + 4.8]]}
  - {name: tower roof, color: roof, box: [[-8, -4], [-4, 0], [top + 6, top + 8.4]], taper: 0}
  - {name: middle window, paint: windows, box: [2, [-4, -3], [6.8, 9.2]]}
