name: shed
also: [garden shed]
colors: {walls: [medium nougat, sand green], roof: dark bluish grey, door: dark green, windows: bright light blue, planks: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, box: [6, 7, [0, 0.8]]}
  - {name: walls, prism: [[-4, 0.8], [4, 0.8], [4, 7.6], [0, 10], [-4, 7.6]], y: 5}
  - {name: inside, cut: yes, box: [3, 4, [0.8, 6.8]]}
  - {name: planks, paint: planks, only: walls, stripes: {axis: z, every: 2.4, width: 0.4}}
  - {name: roof, color: roof, prism: [[0, 9.6], [5, 6.8], [5, 8], [0, 10.8]], y: 6, mirror: x}
  - {name: door, paint: door, box: [2, [-5, -4], [0.8, 6.8]]}
  - {name: windows, paint: windows, box: [[3, 4], 2, [3.6, 6]], mirror: x}
