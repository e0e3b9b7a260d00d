name: barrel
also: [cask, keg]
colors: {wood: [reddish brown, medium nougat, blue], hoops: dark bluish grey, lid: tan}
places: {top: [0, 0, 10.8, 6]}
parts:
  - {name: wood, turned: [[4, 0], [5, 3.6], [5, 7.2], [4, 10.8]]}
  - {name: hoops, paint: hoops, box: [6, 6, [2.4, 3.2]], copies: [[0, 0, 5.2]]}
  - {name: lid, paint: lid, cylinder: [3, 3, [10.4, 10.8]]}
