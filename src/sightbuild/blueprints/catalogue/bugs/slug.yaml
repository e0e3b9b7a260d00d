name: slug
colors: {skin: [dark orange, dark tan], mantle: reddish brown, eyes: black, leaf: green}
parts:
  - {name: leaf, color: leaf, cylinder: [5, 11, [0, 0.8]]}
  - {name: body, prism: [[-8, 0.8], [10, 0.8], [3, 4], [-4, 4.4], [-5, 6], [-8, 6]], x: 2}
  - {name: mantle, color: mantle, box: [3, [-4, 2], [2, 5.2]], round: 1.2}
  - {name: feelers, box: [[1, 2], [-8, -7], [6, 8.8]], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 2], [-8, -7], [8.8, 9.6]], mirror: x}
