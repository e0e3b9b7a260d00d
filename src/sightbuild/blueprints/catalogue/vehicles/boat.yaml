name: boat
also: [fishing boat, motor boat, vessel, watercraft]
like: hull body
colors: {hull: [red, blue, green], keel: white, cabin: white, windows: bright light blue, roof: [blue, red, yellow], chimney: yellow}
numbers: {length: [18, 16, 22]}
places: {seat: [0, 6, height, 6], top: [0, 0, height + 4.4, 6]}
parts:
  - {name: cabin, color: cabin, box: [3, [-3, 3], [height, height + 3.6]]}
  - {name: windows, paint: windows, box: [3, [-3, 1], [height + 1.2, height + 3.2]]}
  - {name: roof, color: roof, box: [3, [-4, 4], [height + 3.6, height + 4.4]]}
  - {name: chimney, color: chimney, box: [1, [1, 3], [height + 4.4, height + 6.8]]}
  - {name: portholes, color: cabin, dot: [4, -1.5, 2.2], from: right, row: {count: 3, step: [0, 3, 0]}, mirror: x}
