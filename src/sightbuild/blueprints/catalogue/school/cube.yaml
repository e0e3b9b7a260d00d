name: cube
colors: {faces: [red, blue, green], top: [yellow, white, orange], sides: [blue, red, white]}
places: {top: [0, 0, 8, 8]}
parts:
  - {name: faces, box: [4, 4, [0, 8]]}
  - {name: sides, paint: sides, box: [[3, 4], 3, [0, 8]], mirror: x}
  - {name: top, paint: top, box: [4, 4, [7.6, 8]]}
