name: black hole
colors: {hole: black, disc: [orange, dark purple, blue], glow: [yellow, dark pink, medium azure], edge: [red, dark blue, dark blue], stand: dark bluish grey}
parts:
  - {name: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: post, color: stand, box: [1, 1, [0.8, 4]]}
  - {name: edge, color: edge, cylinder: [8, 8, [6, 7.2]]}
  - {name: disc, paint: disc, cylinder: [7, 7, [6, 7.2]]}
  - {name: glow, paint: glow, cylinder: [5, 5, [6, 7.2]]}
  - {name: hole, ball: [0, 0, 6.8, 4]}
