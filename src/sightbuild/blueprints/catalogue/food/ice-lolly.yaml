name: ice lolly
also: [popsicle, ice pop]
colors: {top: [red, dark purple], middle: white, bottom: [blue, orange], stick: tan}
places: {grip: [0, 0, 2.4]}
parts:
  - {name: stand, color: middle, box: [3, 3, [0, 0.8]]}
  - {name: stick, color: stick, box: [1, 1, [0.8, 6]]}
  - {name: top, prism: [[-4, 6], [4, 6], [4, 15.6], [2, 18], [-2, 18], [-4, 15.6]], y: 1}
  - {name: middle, paint: middle, box: [4, 1, [9.6, 13.2]]}
  - {name: bottom, paint: bottom, box: [4, 1, [6, 9.6]]}
