name: bullet train
also: [high-speed train, passenger train]
near: [electric train, subway train]
colors: {body: white, stripe: [blue, red, green], windows: black, track: dark bluish grey, lights: yellow}
parts:
  - {name: track, color: track, box: [4, 15, [0, 0.8]]}
  - {name: wheels, color: windows, box: [2, [-9, -5], [0.8, 1.6]], copies: [[0, 17, 0]]}
  - {name: body, prism: [[-14, 1.6], [14, 1.6], [14, 6.4], [-2, 6.4], [-14, 2.4]], x: 3}
  - {name: roof, box: [3, [-2, 14], [6.4, 7.2]], taper: [0.6, 1]}
  - {name: stripe, paint: stripe, only: body, box: [3, 14, [1.6, 2.8]]}
  - {name: windscreen, paint: windows, box: [2, [-8, -5], [4, 6.4]]}
  - {name: windows, paint: windows, box: [[2, 3], [-1, 1], [4, 5.2]], row: {count: 5, step: [0, 3, 0]}, mirror: x}
  - {name: lights, color: lights, dot: [2.5, -14, 2], from: front, mirror: x}
