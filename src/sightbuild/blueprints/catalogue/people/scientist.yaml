name: scientist
like: person body
colors: {shirt: white, trousers: dark bluish grey, hair: [light bluish grey, black], goggles: medium azure, flask: lime}
parts:
  - {name: hips, box: [3, [-2, 3], [2.8, legs]]}
  - {name: flask, color: flask, box: [[2, 6], [-6, -2], [legs + 2.8, legs + 5.2]], taper: 0.4}
  - {name: head, parts: [{name: goggles, paint: goggles, only: face, box: [3, [-3, 0], [2.4, 4.4]]}]}
