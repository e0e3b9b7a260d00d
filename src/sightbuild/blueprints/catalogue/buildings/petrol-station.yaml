name: petrol station
also: [gas station, filling station]
colors: {canopy: [red, green], walls: white, ground: dark bluish grey, pumps: yellow, windows: bright light blue}
parts:
  - {name: ground, color: ground, box: [9, 8, [0, 0.8]]}
  - {name: walls, color: walls, box: [8, [4, 8], [0.8, 8]]}
  - {name: windows, paint: windows, box: [[1, 7], [4, 5], [2.8, 6]], mirror: x}
  - {name: posts, color: walls, box: [[7, 8], [-4, -3], [0.8, 8]], mirror: x}
  - {name: canopy, box: [9, [-4, 8], [8, 9.2]]}
  - {name: pumps, color: pumps, box: [[2, 5], [-6, -4], [0.8, 5.6]], mirror: x}
  - {name: dials, color: black, dot: [3.5, -6, 4.4], from: front, size: [1, 1.2], mirror: x}
  - {name: hoses, color: black, box: [[1, 2], [-6, -5], [0.8, 4.4]], mirror: x}
