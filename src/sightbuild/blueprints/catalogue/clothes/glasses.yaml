name: glasses
also: [spectacles, eyeglasses]
colors: {frame: [red, black, blue], lenses: bright light blue, tips: dark bluish grey}
places: {grip: [0, 3, 7, 12]}
parts:
  - {name: rims, box: [[1, 7], [-4, -3], [0, 4.8]], mirror: x}
  - {name: lenses, paint: lenses, box: [[2, 6], [-4, -3], [0.8, 4]], mirror: x}
  - {name: bridge, box: [2, [-4, -3], [3.2, 4]]}
  - {name: arms, box: [[6, 7], [-4, 7], [4, 4.8]], mirror: x}
  - {name: tips, color: tips, box: [[6, 7], [6, 7], [0, 4]], mirror: x}
