name: bird bath
colors: {stone: [light bluish grey, white, tan], water: medium azure, grass: green, bird: [red, blue, yellow], beak: orange}
features: {bird: usually}
places: {top: [0, 0, 8.8, 6]}
parts:
  - {name: grass, color: grass, cylinder: [5, 5, [0, 0.8]]}
  - {name: foot, box: [3, 3, [0.8, 2]], taper: 0.5}
  - {name: column, box: [1, 1, [0.8, 6.4]]}
  - {name: basin, turned: [[0, 5.6], [2, 5.6], [6, 8], [6, 9.2], [5, 9.2], [5, 8.8], [0, 8.8]]}
  - {name: water, paint: water, cylinder: [5, 5, [8.4, 8.8]]}
  - name: bird
    if: bird
    parts:
      - {color: bird, prism: [[-2, 8.8], [1, 8.8], [3, 11.2], [3, 12], [1, 10.8], [0, 10.8], [0, 12.4], [-2, 12.4]], x: [-3, -1]}
      - {name: beak, color: beak, box: [[-3, -1], [-3, -1], [11.2, 11.6]]}
