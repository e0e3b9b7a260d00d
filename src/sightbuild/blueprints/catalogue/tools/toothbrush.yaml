name: toothbrush
colors: {handle: [blue, dark pink], bristles: white, paste: medium azure}
places: {grip: [0, 6, 0.6]}
parts:
  - {name: handle, prism: [[-2, -11], [2, -11], [2, -5], [1, -4], [1, 0], [2, 2], [2, 11], [-2, 11], [-2, 2], [-1, 0], [-1, -4], [-2, -5]], z: [0, 1.2]}
  - {name: grip, paint: bristles, box: [1, [3, 9], [0.8, 1.2]]}
  - {name: bristles, color: bristles, box: [2, [-11, -5], [1.2, 3.6]]}
  - {name: paste, color: paste, box: [1, [-11, -6], [3.6, 4.8]]}
