name: binoculars
colors: {body: [black, dark green], lenses: bright light blue, rims: light bluish grey}
parts:
  - {name: barrels, cylinder: [[1, 7], [-6, 2], [0, 6]], axis: y, mirror: x}
  - {name: rims, paint: rims, box: [7, [-6, -5], [0, 6]]}
  - {name: lenses, paint: lenses, cylinder: [[2, 6], [-6, -5], [1, 5]], axis: y, mirror: x}
  - {name: eyepieces, cylinder: [[2, 6], [1, 6], [0, 4]], axis: y, mirror: x}
  - {name: bridge, color: rims, box: [3, [-2, 2], [2.8, 5.2]]}
