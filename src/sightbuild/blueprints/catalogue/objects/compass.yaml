name: compass
colors: {case: [bright light orange, light bluish grey], face: white, needle: red, south: blue}
parts:
  - {name: case, cylinder: [7, 7, [0, 2]]}
  - {name: face, paint: face, cylinder: [6, 6, [1.6, 2]]}
  - {name: needle, color: needle, prism: [[-2, 0], [2, 0], [0.5, 5], [-0.5, 5]], z: [2, 2.4]}
  - {name: south, color: south, prism: [[-2, 0], [2, 0], [0.5, -5], [-0.5, -5]], z: [2, 2.4]}
  - {name: marks, paint: black, box: [[4, 6], 1, [1.6, 2]], mirror: x}
  - {name: loop, box: [2, [6, 9], [0, 1.2]]}
