name: ice cream van
also: [ice cream truck]
like: lorry body
colors: {cab: [bright pink, medium azure], chassis: cab, roof: white, cone: medium nougat, scoop: [bright pink, white], awning: dark pink}
numbers: {length: 18}
parts:
  - {name: body, box: [4, [back, end], [3.6, 6]]}
  - {name: top, color: roof, box: [4, [back, end], [6, 10]]}
  - {name: hatch, paint: windows, box: [[3, 4], [-1, 7], [6, 8.4]], mirror: x}
  - {name: awning, color: [awning, roof], box: [5, [-2, 0], [8.4, 9.2]], row: {count: 5, step: [0, 2, 0]}}
  - {name: cone, color: cone, box: [1, [2, 4], [10, 13.6]], taper: 2}
  - {name: scoop, color: scoop, ball: [2, [1, 5], [12.8, 16.4]]}
