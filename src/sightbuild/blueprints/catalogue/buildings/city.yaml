name: city
also: [skyline, city skyline]
near: [town, village]
colors: {towers: [light bluish grey, white], blocks: dark red, offices: tan, windows: medium azure, road: dark bluish grey}
parts:
  - {name: road, color: road, box: [12, 7, [0, 0.8]]}
  - {name: dashes, paint: white, box: [[-11, -9], [-5, -4], [0.4, 0.8]], row: {count: 6, step: [4, 0, 0]}}
  - {name: towers, box: [[-4, 2], [1, 6], [0.8, 19.2]]}
  - {name: spire, box: [[-2, 0], [2, 4], [19.2, 24]], taper: 0.4}
  - {name: blocks, color: blocks, box: [[-11, -5], [-1, 5], [0.8, 10.8]]}
  - {name: offices, color: offices, box: [[3, 8], [0, 6], [0.8, 14.4]]}
  - {name: shop, color: yellow, box: [[8, 12], [-1, 4], [0.8, 6]]}
  - {name: windows, paint: windows, only: [towers, blocks, offices, shop], box: [12, 7, [2.4, 18]], stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: taxi, color: red, box: [[0, 4], [-7, -5], [0.8, 2]]}
