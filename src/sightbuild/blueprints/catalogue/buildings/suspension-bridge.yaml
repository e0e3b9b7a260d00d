name: suspension bridge
also: [Golden Gate Bridge]
colors: {towers: [red, white, light bluish grey], cables: towers, road: dark bluish grey, water: dark azure, piers: light bluish grey, car: yellow}
places: {top: [0, 0, 4, 4]}
parts:
  - {name: water, color: water, box: [15, 3, [0, 0.8]]}
  - {name: piers, color: piers, box: [[6, 9], 3, [0.8, 2]], mirror: x}
  - {name: banks, color: piers, box: [[14, 15], 3, [0.8, 3.2]], mirror: x}
  - {name: deck, box: [15, 3, [3.2, 4]]}
  - {name: road, paint: road, box: [15, 2, [3.6, 4]]}
  - {name: towers, box: [[7, 8], [2, 3], [2, 14.8]], mirror: xy}
  - {name: crossbeams, box: [[7, 8], 3, [9.6, 10.4]], copies: [[0, 0, 4]], mirror: x}
  - {name: cables, color: cables, prism: [[0, 5.6], [2, 6], [4, 7.6], [7.5, 12], [15, 3.6], [15, 5.6], [7.5, 14], [4, 9.2], [2, 7.2], [0, 6.4]], y: [2, 3], mirror: xy}
  - {name: hangers, color: cables, box: [[1, 2], [2, 3], [4, 6.4]], mirror: xy}
  - {name: hangers, color: cables, box: [[4, 5], [2, 3], [4, 9.2]], copies: [[6, 0, 0]], mirror: xy}
