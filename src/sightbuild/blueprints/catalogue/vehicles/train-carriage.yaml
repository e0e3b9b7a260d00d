name: train carriage
also: [railway carriage, train car, passenger car, train wagon, train coach]
colors: {body: [dark red, green, blue], roof: light bluish grey, windows: bright light blue, wheels: black, stripe: yellow}
parts:
  - {name: chassis, color: wheels, box: [2, 8, [1.2, 2.4]]}
  - {name: body, box: [3, 7, [2.4, 8]]}
  - {name: roof, color: roof, box: [3, 7, [8, 9.2]], taper: [0.6, 1]}
  - {name: stripe, paint: stripe, box: [3, 7, [3.6, 4]]}
  - {name: windows, paint: windows, box: [[2, 3], [-6, -4], [4.8, 7.2]], row: {count: 4, to: [0, 10, 0]}, mirror: x}
  - {name: wheels, color: wheels, cylinder: [[2, 4], [3, 6], [0, 2.8]], axis: x, mirror: xy}
