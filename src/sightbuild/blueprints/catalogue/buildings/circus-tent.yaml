name: circus tent
also: [big top, circus]
colors: {canvas: [red, blue], stripes: [white, yellow], trim: [yellow, red], flag: [blue, red], door: black, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [8, 8, [0, 0.8]]}
  - {name: walls, cylinder: [7, 7, [0.8, 4.4]], hole: 0.75}
  - {name: roof, cone: [7, 7, [5.2, 11.2]]}
  - {name: stripes, paint: stripes, only: [walls, roof], cylinder: [8, 8, [0.8, 12]], stripes: {around: 6}}
  - {name: trim, color: trim, cylinder: [7, 7, [4.4, 5.2]]}
  - {name: door, paint: door, roof: [3, [-7, -5], [0.8, 5.2]]}
  - {name: flagpole, color: trim, box: [[0, 1], [0, 1], [9.2, 13.2]]}
  - {name: flag, color: flag, box: [[0, 3], [0, 1], [13.2, 14.8]]}
