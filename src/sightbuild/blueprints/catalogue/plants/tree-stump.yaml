name: tree stump
also: [stump]
colors: {bark: [reddish brown, dark brown], wood: tan, rings: medium nougat, grass: green}
places: {top: [0, 0, 5.6, 9]}
parts:
  - {name: grass, color: grass, cylinder: [8, 8, [0, 0.8]]}
  - {name: bark, cylinder: [5, 5, [0.8, 5.6]]}
  - {name: roots, wedge: [1, [-8, -4], [0.8, 3.2]], high: back, ring: {count: 4}}
  - {name: wood, paint: wood, cylinder: [4, 4, [5.2, 5.6]]}
  - {name: rings, paint: rings, cylinder: [3, 3, [5.2, 5.6]], hole: 0.6}
