name: mushroom house
also: [toadstool house, fairy house, gnome house]
colors: {roof: [red, dark purple], walls: tan, spots: white, door: [blue, green], windows: yellow, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [7, 7, [0, 0.8]]}
  - {name: walls, color: walls, box: [4, 4, [0.8, 9.6]], round: 1}
  - {name: roof, turned: [[7, 0], [6.4, 2.4], [4, 5.2], [0, 6]], at: [0, 0, 8.4]}
  - {name: spots, paint: spots, only: roof, spots: {every: 4, size: 2}}
  - {name: door, paint: door, box: [1, [-4, -3], [0.8, 4.8]]}
  - {name: windows, paint: windows, box: [[3, 4], 1, [3.2, 5.6]], mirror: x}
