name: shield
colors: {field: [blue, red, green], rim: light bluish grey, cross: [yellow, white, yellow], stand: dark bluish grey}
features: {stand: on}
places: {grip: [0, 1, 8]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: rim, color: rim, prism: [[-1, 0.8], [1, 0.8], [5, 4.4], [7, 9.2], [7, 16.4], [-7, 16.4], [-7, 9.2], [-5, 4.4]], y: 1}
  - {name: field, paint: field, prism: [[-1, 2], [1, 2], [4, 5], [6, 9.2], [6, 15.2], [-6, 15.2], [-6, 9.2], [-4, 5]], y: [-1, 0]}
  - {name: cross, box: [1, [-1, 0], [2, 15.2]], paint: cross}
  - {name: cross, box: [6, [-1, 0], [10.4, 12.8]], paint: cross}
