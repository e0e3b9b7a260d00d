name: town building body
about: A two-storey block with a flat roof, on a pavement.
colors: {walls: tan, roof: dark bluish grey, windows: medium azure, door: reddish brown, pavement: light bluish grey}
numbers: {width: 7, top: 10.4}
places: {top: [0, 0, top + 0.8, 8]}
parts:
  - {name: pavement, color: pavement, box: [width + 1, [-7, 4], [0, 0.8]]}
  - {name: walls, box: [width, 4, [0.8, top]]}
  - {name: inside, cut: yes, box: [width - 1, 3, [0.8, top]]}
  - {name: roof, color: roof, box: [width, 4, [top, top + 0.8]]}
  - {name: windows, paint: windows, box: [[width - 3, width - 1], [3, 4], [6.8, 9.2]], mirror: xy}
  - {name: side windows, paint: windows, box: [[width - 1, width], 2, [6.8, 9.2]], copies: [[0, 0, -4.8]], mirror: x}
  - {name: door, paint: door, box: [1, [-4, -3], [0.8, 4.4]]}
