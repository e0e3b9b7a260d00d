name: pie
also: [apple pie]
near: [tart, cherry pie]
colors: {filling: [dark red, dark purple, orange], crust: tan, dish: light bluish grey}
parts:
  - {name: dish, color: dish, cylinder: [6, 6, [0, 2.4]], taper: 1.17}
  - {name: crust, color: crust, cylinder: [7, 7, [2.4, 3.6]]}
  - {name: filling, paint: filling, cylinder: [6, 6, [3.2, 3.6]]}
  - {name: lattice, color: crust, box: [6, [1, 2], [3.6, 4]], ring: {count: 4}}
