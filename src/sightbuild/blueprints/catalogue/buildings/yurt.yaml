name: yurt
colors: {felt: [white, tan, light bluish grey], roof: felt, band: [red, blue, dark turquoise], door: orange, grass: green, chimney: dark bluish grey}
parts:
  - {name: grass, color: grass, cylinder: [8, 8, [0, 0.8]]}
  - {name: walls, cylinder: [7, 7, [0.8, 5.6]]}
  - {name: roof, color: roof, turned: [[7, 5.6], [2, 8.8], [0, 8.8]]}
  - {name: band, paint: band, box: [8, 8, [4.8, 5.6]]}
  - {name: crown, color: band, cylinder: [2, 2, [8.8, 9.2]]}
  - {name: door, color: door, box: [2, [-7, -6], [0.8, 4.8]]}
  - {name: handles, color: band, dot: [0, -7, 2.8], size: [2, 0.8], from: front}
  - {name: chimney, color: chimney, box: [[0, 1], [0, 1], [9.2, 11.6]]}
