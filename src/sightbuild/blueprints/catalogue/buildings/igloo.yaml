name: igloo
also: [snow house]
colors: {snow: white, ice: [bright light blue, medium azure], doorway: dark blue, flag: red}
features: {flag: sometimes}
parts:
  - {name: ice, color: ice, cylinder: [7, [-9, 7], [0, 0.8]]}
  - {name: dome, turned: [[6, 0.8], [6, 3.2], [5, 5.6], [4, 6.8], [2, 8], [0, 8]]}
  - {name: tunnel, prism: [[-3, 0.8], [3, 0.8], [3, 3.2], [2, 4.4], [1, 4.8], [-1, 4.8], [-2, 4.4], [-3, 3.2]], y: [-8, -3]}
  - {name: doorway, paint: doorway, box: [2, [-6, -5], [0.8, 3.6]]}
  - {name: entrance, cut: yes, prism: [[-2, 0.8], [2, 0.8], [2, 2.8], [1, 3.6], [-1, 3.6], [-2, 2.8]], y: [-8, -6]}
  - {name: flagpole, if: flag, color: doorway, box: [[0, 1], [0, 1], [8, 10.4]]}
  - {name: flag, if: flag, color: flag, box: [[0, 3], [0, 1], [10.4, 12]]}
