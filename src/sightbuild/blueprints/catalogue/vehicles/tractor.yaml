name: tractor
also: [farm tractor]
colors: {body: [green, red, blue], hubs: [yellow, white, white], wheels: black, windows: bright light blue, roof: [yellow, white, white], chimney: dark bluish grey, lights: white}
numbers: {nose: [9, 8, 10]}
features: {cab: usually}
places: {seat: [0, 4, 7.2, 4], top: [0, 4, 12, 6]}
parts:
  - {name: chassis, color: chimney, box: [2, [0 - nose, 6], [1.2, 3.6]]}
  - {name: bonnet, prism: [[0 - nose, 3.6], [1, 3.6], [1, 7.2], [2 - nose, 7.2], [0 - nose, 6]], x: 2}
  - {name: body, box: [3, [0, 7], [2.4, 7.2]]}
  - {name: windows, if: cab, color: windows, box: [3, [1, 7], [7.2, 10.8]]}
  - {name: pillars, if: cab, paint: body, box: [[2, 3], [1, 2], [7.2, 10.8]], copies: [[0, 5, 0]], mirror: x}
  - {name: roof, if: cab, color: roof, box: [3, [0, 7], [10.8, 11.6]]}
  - {name: seat, unless: cab, color: wheels, box: [2, [5, 7], [7.2, 9.6]]}
  - {name: chimney, color: chimney, box: [[1, 2], [-4, -3], [7.2, 10.8]]}
  - name: wheels
    mirror: x
    parts:
      - {name: rear tyres, color: wheels, cylinder: [[3, 6], [0, 8], [0, 8]], axis: x}
      - {name: axle, color: chimney, box: [[0, 4], [3, 5], [2.4, 4.8]]}
      - {name: rear hubs, paint: hubs, cylinder: [[5, 6], [2, 6], [2, 6]], axis: x}
      - {name: front tyres, color: wheels, cylinder: [[2, 4], [1 - nose, 5 - nose], [0, 4]], axis: x}
      - {name: front hubs, paint: hubs, box: [[3, 4], [2 - nose, 4 - nose], [1.2, 2.8]]}
  - {name: grille, color: wheels, dot: [0, 0 - nose, 4.8], from: front, size: [2, 2.4]}
  - {name: lights, color: lights, dot: [1.5, 0 - nose, 5.4], from: front, mirror: x}
