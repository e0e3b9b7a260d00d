name: clock tower
also: [Big Ben]
odd: xy
colors: {stone: [tan, dark red], roof: [dark bluish grey, sand green], face: white, hands: black, trim: bright light orange, windows: dark tan, pavement: light bluish grey}
numbers: {tower: [14, 11.6, 16.4]}
parts:
  - {name: pavement, color: pavement, box: [4.5, 4.5, [0, 0.8]]}
  - {name: tower, box: [2.5, 2.5, [0.8, tower]]}
  - {name: windows, paint: windows, box: [[0.5, 1.5], [-2.5, -1.5], [4.4, tower - 1.2]], mirror: x, ring: {count: 4}}
  - {name: door, paint: hands, box: [0.5, [-2.5, -1.5], [0.8, 3.2]]}
  - {name: clock, box: [3.5, 3.5, [tower, tower + 6]]}
  - {name: trim, paint: trim, box: [3.5, 3.5, [tower, tower + 0.4]], copies: [[0, 0, 5.6]]}
  - {name: faces, paint: face, cylinder: [2.5, [-3.5, -2.5], [tower + 0.4, tower + 5.6]], axis: y, ring: {count: 4}}
  - {name: hands, paint: hands, prism: [[-0.5, tower + 2.4], [1.5, tower + 2.4], [1.5, tower + 3.2], [0.5, tower + 3.2], [0.5, tower + 5.2], [-0.5, tower + 5.2]], y: [-3.5, -2.5], ring: {count: 4}}
  - {name: roof, color: roof, box: [3.5, 3.5, [tower + 6, tower + 8.4]], taper: 0.43}
  - {name: spire, color: roof, box: [1.5, 1.5, [tower + 8.4, tower + 12]], taper: 0.34}
  - {name: finial, color: trim, box: [0.5, 0.5, [tower + 12, tower + 13.2]]}
