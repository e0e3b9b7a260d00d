name: iceberg
colors: {ice: white, shade: [bright light blue, medium azure], sea: [dark azure, dark blue]}
numbers: {height: [12, 9.6, 14.4]}
parts:
  - {name: sea, color: sea, cylinder: [10, 8, [0, 0.8]]}
  - {name: peak, box: [[-6, 2], [-3, 5], [0.8, height]], taper: 0.15, lean: [-1, 0]}
  - {name: shelf, box: [[0, 7], [-4, 3], [0.8, 6.8]], taper: 0.5}
  - {name: shade, paint: shade, box: [8, 6, [0.8, 2]]}
  - {name: floes, box: [[-5, -2], [-6, -4], [0.8, 1.2]], copies: [[5, -1, 0]]}
