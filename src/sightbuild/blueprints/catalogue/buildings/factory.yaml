name: factory
also: [industrial plant]
colors: {walls: [dark red, light bluish grey], roof: dark bluish grey, windows: bright light blue, chimneys: [light bluish grey, white], bands: red, smoke: white, door: yellow, yard: light bluish grey}
numbers: {chimneys: 2}
features: {smoke: on}
parts:
  - {name: yard, color: yard, box: [9, [-5, 5], [0, 0.8]]}
  - {name: walls, box: [8, [-4, 2], [0.8, 6.8]]}
  - {name: inside, cut: yes, box: [7, [-3, 1], [0.8, 5.6]]}
  - {name: roof, color: roof, wedge: [[-8, -4], [-4, 2], [6.8, 9.2]], high: right, row: {count: 4, step: [4, 0, 0]}}
  - {name: windows, paint: windows, box: [[-7, -5], [-4, -3], [3.2, 5.6]], row: {count: 3, step: [3, 0, 0]}}
  - {name: door, paint: door, box: [[3, 7], [-4, -3], [0.8, 4.4]]}
  - name: chimneys
    row: {count: chimneys, to: [-6, 0, 0]}
    parts:
      - {name: stack, color: chimneys, box: [[3, 5], [2, 4], [0.8, 15.2]]}
      - {name: bands, paint: bands, box: [[3, 5], [2, 4], [11.6, 12.8]], copies: [[0, 0, 2.4]]}
      - {name: smoke, if: smoke, color: smoke, prism: [[3, 15.2], [5, 15.2], [7, 17.6], [6, 18.8], [4, 18.8], [3, 17.6]], y: [2, 4]}
