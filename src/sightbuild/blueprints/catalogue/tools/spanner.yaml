name: spanner
also: [wrench]
colors: {steel: light bluish grey, grip: [red, blue], stand: black}
features: {stand: on}
places: {grip: [0, 0, 5]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: grip, color: grip, box: [1, 1, [0.8, 9.2]]}
  - {name: shaft, box: [1, 1, [9.2, 12.8]]}
  - {name: jaws, prism: [[0, 11.6], [2, 11.6], [4, 14], [4, 17.6], [3, 18.8], [2, 18.8], [2, 15.2], [0, 14]], y: 1, mirror: x}
