name: drum
also: [snare drum, toy drum]
colors: {shell: [red, blue], rims: [yellow, light bluish grey], skin: white, cords: white, sticks: medium nougat}
features: {sticks: usually}
places: {top: [0, 0, 7.2, 8]}
parts:
  - {name: shell, cylinder: [6, 6, [0, 7.2]]}
  - {name: cords, paint: cords, box: [1, 7, [1.2, 6]], ring: {count: 4}}
  - {name: rims, paint: rims, box: [7, 7, [0, 1.2]], copies: [[0, 0, 6]]}
  - {name: skin, paint: skin, cylinder: [5, 5, [6.8, 7.2]]}
  - {name: sticks, if: sticks, color: sticks, prism: [[1, 7.2], [3, 7.2], [8, 12], [6.4, 12]], y: [0, 1], mirror: x}
