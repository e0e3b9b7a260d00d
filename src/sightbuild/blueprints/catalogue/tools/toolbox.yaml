name: toolbox
colors: {box: [red, blue], handle: black, clasps: light bluish grey}
parts:
  - {name: box, box: [8, 4, [0, 6]]}
  - {name: lid, box: [8, 4, [6, 7.2]], taper: [1, 0.7]}
  - {name: seam, paint: handle, box: [8, 4, [4.8, 5.2]]}
  - {name: posts, color: handle, box: [[2, 3], 1, [7.2, 8.8]], mirror: x}
  - {name: handle, color: handle, box: [3, 1, [8.8, 9.6]]}
  - {name: clasps, color: clasps, dot: [5, -4, 5], from: front, size: [2, 2], mirror: x}
