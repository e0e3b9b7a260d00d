name: traffic cone
also: [road cone, safety cone]
colors: {cone: [orange, red], stripes: white, base: black}
parts:
  - {name: base, color: base, box: [5, 5, [0, 0.8]]}
  - {name: cone, cylinder: [4, 4, [0.8, 3.2]]}
  - {name: cone, cylinder: [3, 3, [3.2, 6.8]]}
  - {name: cone, cylinder: [2, 2, [6.8, 10.4]]}
  - {name: tip, box: [1, 1, [10.4, 12.8]]}
  - {name: stripes, paint: stripes, box: [4, 4, [4.4, 5.6]], copies: [[0, 0, 3.6]]}
