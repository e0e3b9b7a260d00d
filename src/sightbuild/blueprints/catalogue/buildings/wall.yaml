name: wall
also: [brick wall, garden wall]
colors: {bricks: [dark red, light bluish grey], pattern: [dark orange, dark bluish grey], coping: [light bluish grey, tan], grass: green}
numbers: {courses: [3, 2, 4], top: 0.8 + courses * 2.4}
places: {top: [0, 0, top + 0.4, 4]}
parts:
  - {name: grass, color: grass, box: [11, 3, [0, 0.8]]}
  - {name: bricks, box: [8, 1, [0.8, top]]}
  - {name: pattern, paint: pattern, box: [[-7, -5], 1, [0.8, 2]], copies: [[2, 0, 1.2]], row: [{count: 3, step: [5, 0, 0]}, {count: courses, step: [0, 0, 2.4]}]}
  - {name: coping, color: coping, box: [8, 1, [top, top + 0.4]]}
  - {name: piers, box: [[8, 10], [-2, 2], [0.8, top + 1.2]], mirror: x}
  - {name: caps, color: coping, roof: [[8, 10], 2, [top + 1.2, top + 2.4]], ridge: x, mirror: x}
