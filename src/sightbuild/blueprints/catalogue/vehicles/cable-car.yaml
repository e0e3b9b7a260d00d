name: cable car
also: [gondola lift, aerial tramway]
near: [ski lift]
colors: {body: [red, yellow, blue], glass: bright light blue, steel: light bluish grey, cable: black, ground: white}
parts:
  - {name: ground, color: ground, box: [12, 3, [0, 0.8]]}
  - {name: mountain, color: dark bluish grey, box: [[6, 12], 3, [0.8, 12]], taper: 0.4, lean: [2, 0]}
  - {name: snow, paint: ground, only: mountain, box: [14, 4, [8, 13]]}
  - {name: low pylon, color: steel, box: [[-12, -10], 1, [0.8, 14]]}
  - {name: high pylon, color: steel, box: [[10, 12], 1, [11, 19.2]]}
  - {name: cable, color: cable, prism: [[-12, 13.6], [12, 18.8], [12, 20], [-12, 14.8]], y: 1}
  - {name: hanger, color: steel, box: [[-2, 0], 1, [11, 17.6]]}
  - {name: cabin, box: [[-5, 3], 3, [5.2, 11.6]]}
  - {name: roof, color: ground, box: [[-5, 3], 3, [11.6, 12.4]], taper: 0.7}
  - {name: windows, paint: glass, box: [[-4, -2], 3, [8, 10.8]], copies: [[4, 0, 0]]}
  - {name: end windows, paint: glass, box: [6, 2, [8, 10.8]], only: cabin}
