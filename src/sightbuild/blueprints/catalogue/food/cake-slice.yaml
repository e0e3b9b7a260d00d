name: cake slice
also: [slice of cake, piece of cake]
colors: {sponge: [tan, reddish brown], icing: bright pink, jam: red, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [7, 7, [0, 0.8]]}
  - {name: sponge, prism: [[-6, -1], [-6, 0], [4, 4], [5, 0], [4, -4]], z: [0.8, 6.4]}
  - {name: icing, paint: icing, box: [7, 7, [5.6, 6.4]]}
  - {name: jam, paint: jam, box: [7, 7, [2.8, 3.6]]}
  - {name: cherry, color: jam, box: [[1, 3], 1, [6.4, 8]]}
