name: observatory
colors: {walls: [tan, white], dome: [white, light bluish grey], telescope: blue, door: reddish brown, grass: green}
parts:
  - {name: grass, color: grass, cylinder: [7, 7, [0, 0.8]]}
  - {name: dome, color: dome, ball: [6, 6, [0.4, 12.4]]}
  - {name: walls, cylinder: [6, 6, [0.8, 6.4]]}
  - {name: slit, paint: black, only: dome, box: [2, [-6, 1], [6.4, 13]]}
  - {name: telescope, color: telescope, prism: [[-1, 8], [-7, 12], [-7, 14.4], [-5, 14.4], [0, 10.4]], x: 1}
  - {name: door, paint: door, box: [1, [-6, -5], [0.8, 4.8]]}
