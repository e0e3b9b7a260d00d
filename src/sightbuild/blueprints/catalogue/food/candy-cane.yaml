name: candy cane
colors: {stripes: [red, green], cane: white, stand: green}
places: {grip: [0, 0, 3]}
parts:
  - {name: cane, color: cane, prism: [[-1, 0.8], [1, 0.8], [1, 14.4], [2, 15.6], [4, 15.6], [5, 14.4], [5, 12], [7, 12], [7, 15.6], [5, 18], [1, 18], [-1, 15.6]], y: 1}
  - {name: stripes, paint: stripes, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: stand, color: stand, box: [[-3, 5], 3, [0, 0.8]]}
