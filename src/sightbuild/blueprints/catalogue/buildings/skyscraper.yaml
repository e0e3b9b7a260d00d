name: skyscraper
also: [high-rise, tower block]
odd: xy
colors: {walls: [light bluish grey, tan, white], windows: [medium azure, dark blue, dark azure], pavement: dark bluish grey, antenna: white, door: black}
numbers: {floors: [7, 5, 8], top: 0.8 + floors * 2.4}
features: {antenna: on}
parts:
  - {name: pavement, color: pavement, box: [4.5, 4.5, [0, 0.8]]}
  - {name: walls, box: [3.5, 3.5, [0.8, top + 1.2]]}
  - {name: inside, cut: yes, box: [2.5, 2.5, [0.8, top]]}
  - {name: floors, paint: windows, box: [2.5, 3.5, [2, 3.2]], row: {count: floors, step: [0, 0, 2.4]}}
  - {name: windows, paint: windows, box: [3.5, 2.5, [2, 3.2]], row: {count: floors, step: [0, 0, 2.4]}}
  - {name: upper floors, box: [2.5, 2.5, [top + 1.2, top + 6]]}
  - {name: windows, paint: windows, box: [2.5, 2.5, [top + 1.2, top + 2.4]], copies: [[0, 0, 2.4]]}
  - {name: crown, box: [1.5, 1.5, [top + 6, top + 8.4]]}
  - {name: antenna, if: antenna, color: antenna, box: [0.5, 0.5, [top + 8.4, top + 12]]}
  - {name: door, paint: door, box: [1.5, [-3.5, -2.5], [0.8, 3.2]]}
