name: wheelchair
colors: {seat: [blue, red, dark purple], frame: light bluish grey, wheels: black, spokes: white}
features: {armrests: on}
places: {seat: [0, 0, 6, 6], top: [0, 0, 6, 6]}
parts:
  - {name: seat, box: [3, [-4, 3], [4.8, 6]]}
  - {name: back, box: [3, [2, 3], [6, 12]]}
  - {name: handles, color: wheels, box: [[2, 3], [2, 6], [12, 12.8]], mirror: x}
  - {name: wheels, color: wheels, cylinder: [[3, 4], [-2, 6], [0, 8]], axis: x, mirror: x}
  - {name: spokes, paint: spokes, only: wheels, cylinder: [[3, 4], [-1, 5], [1.2, 6.8]], axis: x, mirror: x}
  - {name: axle, color: frame, box: [4, [1, 3], [3.6, 4.8]]}
  - {name: armrests, if: armrests, color: frame, box: [[2, 4], [-3, 3], [8, 8.8]], mirror: x}
  - {name: legs, color: frame, box: [[2, 3], [-4, -3], [1.2, 4.8]], mirror: x}
  - {name: castors, color: wheels, box: [[2, 3], [-5, -3], [0, 1.2]], mirror: x}
  - {name: footrest, color: frame, box: [3, [-7, -3], [1.2, 2]]}
