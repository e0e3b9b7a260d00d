name: drum kit
also: [drum set]
colors: {drums: [red, blue], skins: white, cymbals: yellow, stands: light bluish grey, rug: dark bluish grey}
parts:
  - {name: rug, color: rug, box: [11, 5, [0, 0.8]]}
  - {name: bass drum, cylinder: [4, [-4, 1], [0.4, 8.4]], axis: y}
  - {name: skin, paint: skins, cylinder: [3, [-4, -3], [1.6, 7.2]], axis: y}
  - {name: toms, cylinder: [[1, 5], [-2, 2], [7.2, 10]], mirror: x}
  - {name: floor drums, cylinder: [[5, 9], [-4, 0], [0.8, 5.6]], mirror: x}
  - {name: skins, paint: skins, only: toms, box: [6, 5, [9.6, 10]]}
  - {name: skins, paint: skins, only: floor drums, box: [10, 5, [5.2, 5.6]]}
  - {name: stands, color: stands, box: [[8, 9], [2, 3], [0.8, 12]], mirror: x}
  - {name: cymbals, color: cymbals, cylinder: [[6, 11], [0, 5], [12, 12.4]], mirror: x}
