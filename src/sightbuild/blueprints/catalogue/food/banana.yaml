name: banana
colors: {peel: [yellow, lime], tips: dark brown, stalk: olive green}
places: {grip: [0, 0, 1.6]}
parts:
  - {name: peel, prism: [[-10, 8.4], [-9, 4.8], [-6, 1.2], [-3, 0], [3, 0], [7, 2.4], [9, 6], [10, 9.6], [8, 9.6], [6, 6], [3, 3.6], [-3, 3.6], [-6, 4.8], [-9, 8.4]], y: 1}
  - {name: belly, prism: [[-8, 4.8], [-6, 1.2], [-3, 0], [3, 0], [7, 2.4], [8, 6], [6, 5.2], [3, 3.2], [-3, 3.2], [-6, 4]], y: 2}
  - {name: stalk, color: stalk, box: [[8, 10], 1, [9.6, 11.2]]}
  - {name: tips, paint: tips, box: [[-11, -8], 1, [7.2, 9]], copies: [[19, 0, 3.6]]}
