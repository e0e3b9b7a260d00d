name: double-decker bus
also: [double-decker, double decker, London bus]
like: bus body
colors: {body: [red, green], roof: body, advert: white}
numbers: {length: 20, windows: 4}
places: {top: [0, 0, 14.4, 8]}
parts:
  - {name: body, box: [4, length / 2, [1.2, 13.2]]}
  - {name: roof, color: roof, box: [4, length / 2, [13.2, 14.4]], taper: [0.75, 0.9]}
  - {name: upper windows, paint: windows, box: [[3, 4], [front + 1, front + 4], [9.6, 12]], row: {count: 5, to: [0, 16, 0]}, mirror: x}
  - {name: upper windscreen, paint: windows, box: [3, [front, front + 1], [9.6, 12]]}
  - {name: advert, paint: advert, box: [[3, 4], [-5, 7], [8, 8.8]], mirror: x}
