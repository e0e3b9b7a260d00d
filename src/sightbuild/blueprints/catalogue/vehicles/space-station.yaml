name: space station
also: [International Space Station]
colors: {modules: white, panels: [dark blue, dark orange], truss: light bluish grey, stand: black}
parts:
  - {name: stand, color: stand, parts: [{box: [6, 4, [0, 0.8]]}, {box: [[4, 5], 1, [0, 6]], mirror: x}, {box: [1, 1, [0, 6]]}]}
  - {name: truss, color: truss, box: [11, 1, [6, 7.2]]}
  - {name: modules, cylinder: [2, 7, [4.8, 8.8]], axis: y}
  - {name: bands, paint: truss, only: modules, stripes: {axis: y, every: 4, width: 1}}
  - {name: panels, color: panels, box: [[4, 7], 6, [7.2, 8]], copies: [[4, 0, 0]], mirror: x}
  - {name: dock, box: [1, 1, [8, 11.2]]}
