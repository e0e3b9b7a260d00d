name: crayon
colors: {wax: [red, blue, green], wrapper: [bright pink, medium blue, lime], bands: black}
parts:
  - {name: stick, cylinder: [2, 2, [0, 14.4]]}
  - {name: tip, cylinder: [2, 2, [14.4, 18]], taper: 0.45}
  - {name: wrapper, paint: wrapper, box: [2, 2, [1.2, 13.2]]}
  - {name: bands, paint: bands, box: [2, 2, [2, 2.8]], copies: [[0, 0, 9.6]]}
