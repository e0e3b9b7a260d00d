name: suitcase
also: [luggage]
near: [briefcase]
colors: {case: [reddish brown, blue, red], straps: tan, handle: black, sticker: yellow}
places: {grip: [0, 0, 11], top: [5, 0, 9.6, 4]}
parts:
  - {name: case, box: [7, 2, [0, 9.6]]}
  - {name: straps, paint: straps, box: [[4, 5], 2, [0, 9.6]], mirror: x}
  - {name: handle, color: handle, parts: [{box: [[2, 3], 1, [9.6, 11.2]], mirror: x}, {box: [3, 1, [11.2, 12]]}]}
  - {name: sticker, color: sticker, dot: [-1, -2, 6], from: front, size: [2, 2.4]}
