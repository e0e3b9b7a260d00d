name: water tower
colors: {tank: [bright light blue, white, medium nougat], roof: [red, blue, dark green], legs: dark bluish grey, grass: green, band: white}
parts:
  - {name: grass, color: grass, box: [5, 5, [0, 0.8]]}
  - {name: legs, color: legs, box: [[3, 4], [3, 4], [0.8, 10]], mirror: xy}
  - {name: braces, color: legs, box: [4, [3, 4], [4.8, 5.6]], ring: {count: 4}}
  - {name: pipe, color: band, box: [1, 1, [0.8, 10]]}
  - {name: deck, color: legs, box: [5, 5, [9.6, 10.4]]}
  - {name: tank, cylinder: [5, 5, [10.4, 16.4]]}
  - {name: roof, color: roof, cone: [5, 5, [16.4, 19.6]]}
  - {name: drop, picture: [.bb., .bb., bbbb, bbbb, .bb.], key: {b: blue}, at: [0, -5, 13.2]}
