name: aeroplane
also: [airplane, plane, aircraft, airliner, jet, jumbo jet, passenger plane]
near: [glider, seaplane]
colors: {body: [white, light bluish grey], wings: [light bluish grey, white], tail: [blue, red, green], windows: dark blue, engines: tail, wheels: black}
numbers: {wings: [12, 11, 13]}
parts:
  - {name: wheels, color: wheels, box: [[2, 3], [1, 3], [0, 2.4]], mirror: x}
  - {name: nose wheel, color: wheels, box: [1, [-8, -7], [0, 2.4]]}
  - {name: body, prism: [[-12, 3.6], [-11, 2.4], [7, 2.4], [12, 4.8], [12, 6], [-9, 6], [-12, 4]], x: 2}
  - {name: roof, box: [2, [-8, 12], [6, 6.8]], taper: [0.5, 1]}
  - {name: wings, color: wings, prism: [[0, -3], [3, -3], [wings, 3], [wings, 5], [3, 3], [0, 3]], z: [2.4, 3.2], mirror: x}
  - {name: engines, color: engines, box: [[5, 7], [-3, 1], [0.8, 2.4]], mirror: x}
  - {name: tail, color: tail, prism: [[6, 6.8], [12, 6.8], [13, 11.6], [11, 11.6]], x: 1}
  - {name: tailplane, color: wings, prism: [[0, 8], [2, 8], [6, 11], [6, 13], [0, 12]], z: [5.2, 6], mirror: x}
  - {name: stripe, paint: tail, only: body, box: [2, 12, [3.6, 4]]}
  - {name: cockpit, paint: windows, only: body, box: [2, [-11, -9], [4.8, 6]]}
  - {name: windows, color: windows, dot: [2, -6.5, 5.2], from: right, row: {count: 7, step: [0, 2, 0]}, mirror: x}
