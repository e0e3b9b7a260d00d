name: electric guitar
also: [bass guitar]
colors: {body: [red, blue, black], plate: white, neck: tan, pickups: black, stand: dark bluish grey}
features: {stand: on}
places: {grip: [0, 0, 13]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: body, prism: [[-3, 0.8], [3, 0.8], [5, 2.8], [5, 4.8], [3, 7.2], [4, 10.4], [3, 10.4], [1, 8.4], [-1, 8.4], [-3, 12], [-4, 12], [-3, 7.2], [-5, 4.8], [-5, 2.8]], y: 1}
  - {name: plate, paint: plate, box: [[-2, 3], [-1, 0], [3.2, 8]]}
  - {name: neck, color: neck, box: [1, 1, [8, 20.4]]}
  - {name: head, box: [[-1, 2], 1, [20.4, 24]]}
  - {name: pickups, color: pickups, dot: [0, -1, 4.4], from: front, size: [2, 0.8], copies: [[0, 0, 2]]}
