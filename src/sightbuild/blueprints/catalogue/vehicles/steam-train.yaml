name: steam train
also: [train, locomotive, steam engine, steam locomotive, railway engine, choo choo]
colors: {boiler: [green, blue, red, black], cab: boiler, wheels: [red, black, black, red], chimney: black, bands: yellow, roof: black, windows: bright light blue, frame: black, smoke: white}
numbers: {chimney: [3.6, 2.4, 4.8]}
features: {smoke: sometimes}
places: {top: [0, 7, 12, 6]}
parts:
  - {name: frame, color: frame, box: [3, [-9, 10], [1.2, 3.6]]}
  - {name: boiler, prism: [[-3, 3.6], [3, 3.6], [3, 7.2], [2, 8.4], [-2, 8.4], [-3, 7.2]], y: [-8, 4]}
  - {name: nose, paint: chimney, box: [3, [-8, -6], [3.6, 8.4]]}
  - {name: bands, paint: bands, only: boiler, box: [3, [-4, -3], [3.6, 8.4]], copies: [[0, 4, 0]]}
  - {name: chimney, color: chimney, box: [1, [-7, -5], [8.4, 7.2 + chimney]]}
  - {name: rim, color: chimney, box: [1, [-7, -5], [7.2 + chimney, 8.4 + chimney]], taper: 2}
  - {name: smoke, if: smoke, color: smoke, ball: [2, [-8, -3], [8 + chimney, 11.6 + chimney]]}
  - {name: dome, color: bands, box: [1, [-2, 0], [8.4, 10]]}
  - {name: cab, color: cab, box: [4, [4, 10], [3.6, 10.8]]}
  - {name: windows, paint: windows, box: [[3, 4], [5, 9], [7.2, 9.6]], mirror: x}
  - {name: roof, color: roof, box: [4, [3, 11], [10.8, 12]], taper: [0.5, 1]}
  - {name: cowcatcher, color: wheels, wedge: [3, [-12, -9], [0, 3.6]], high: back}
  - {name: buffer, color: wheels, box: [3, [-10, -8], [2.4, 3.6]]}
  - name: wheels
    at: [0, -5, 2]
    row: {count: 3, step: [0, 6, 0]}
    mirror: x
    parts:
      - {name: tyres, color: wheels, cylinder: [[2, 5], 2, 2], axis: x}
      - {name: hubs, paint: bands, box: [[4, 5], 1, 0.4]}
  - {name: lamp, color: bands, dot: [0, -8, 6], from: front, size: [2, 1.2]}
