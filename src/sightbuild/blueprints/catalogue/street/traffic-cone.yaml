name: traffic cone
also: [road cone, safety cone]
colors: {cone: [orange, red], stripes: white, base: black}
parts:
  - {name: base, color: base, box: [5, 5, [0, 0.8]]}
  - {name: cone, cylinder: [4, 4, [0.8, 12.8]], taper: 0.25}
  - {name: stripes, paint: stripes, box: [4, 4, [4.4, 6]], copies: [[0, 0, 3.6]]}
