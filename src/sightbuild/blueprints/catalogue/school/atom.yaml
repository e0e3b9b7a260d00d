name: atom
colors: {nucleus: red, neutrons: yellow, orbits: light bluish grey, electrons: blue, stand: black}
parts:
  - {name: stand, color: stand, box: [4, 4, [0, 0.8]]}
  - {name: orbits, color: orbits, cylinder: [8, 1, [0.4, 16.8]], axis: y, hole: 0.82}
  - {name: level orbit, color: orbits, cylinder: [8, 8, [8, 8.8]], hole: 0.8}
  - {name: post, color: stand, box: [1, 1, [0.8, 7]]}
  - {name: nucleus, ball: [3, 3, [5.6, 11.6]]}
  - {name: neutrons, paint: neutrons, only: nucleus, checks: 3}
  - {name: electrons, color: electrons, box: [1, [-8, -6], [8, 10.4]], copies: [[0, 14, 0], [0, 7, 8]]}
