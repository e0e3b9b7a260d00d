name: lawnmower
also: [mower]
colors: {body: [red, green], wheels: black, engine: dark bluish grey, handle: light bluish grey, grass: green}
parts:
  - {name: grass, color: grass, box: [6, [-6, 9], [0, 0.8]]}
  - {name: body, box: [4, 5, [1.6, 4]], taper: 0.85}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [2, 5], [0.8, 3.6]], axis: x, mirror: xy}
  - {name: engine, color: engine, cylinder: [2, [-3, 1], [4, 6.4]]}
  - {name: handle, color: handle, prism: [[2, 3.6], [4, 3.6], [9, 12], [7, 12]], x: [2, 3], mirror: x}
  - {name: grip, color: wheels, box: [3, [7, 9], [12, 12.8]]}
