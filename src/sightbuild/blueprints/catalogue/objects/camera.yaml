name: camera
also: [photo camera]
colors: {body: [black, red, medium azure], top: light bluish grey, lens: dark bluish grey, ring: white, glass: dark azure, button: [red, black, red], flash: white}
numbers: {lens: [4, 3, 6]}
places: {grip: [0, 0, 1]}
parts:
  - {name: body, box: [7, 2, [0, 7.2]]}
  - {name: top, color: top, box: [7, 2, [7.2, 8.4]]}
  - {name: viewfinder, color: top, box: [3, 2, [8.4, 10.8]], taper: [0.66, 1]}
  - {name: button, color: button, box: [[-6, -4], 1, [8.4, 9.6]]}
  - {name: lens, color: lens, cylinder: [3, [-2 - lens, -1], [0, 6.4]], axis: y}
  - {name: ring, paint: ring, only: lens, box: [3, [-4, -3], [0, 7]]}
  - {name: glass, paint: glass, cylinder: [2, [-2 - lens, -1 - lens], [1.2, 5.2]], axis: y}
  - {name: flash, color: flash, dot: [5, -2, 6], from: front, size: [2, 1.2]}
