name: tram
also: [streetcar, trolley car]
like: bus body
colors: {body: [red, green, yellow], upper: tan, roof: dark bluish grey, pole: black}
parts:
  - {name: upper, paint: upper, only: body, box: [4, 12, [7.2, 8.4]]}
  - {name: wheels, color: wheels, at: [0, 7, 1.2], mirror: xy, parts: [{name: tyres, cylinder: [[2, 4], 1, 1.2], axis: x, copies: [[0, -3, 0]]}, {name: hubs, paint: hubs, box: [[3, 4], 1, [-0.8, -0.4]]}]}
  - {name: pole, color: pole, prism: [[-2, 9.6], [0, 9.6], [4, 13.2], [4, 14], [2, 14]], x: 1}
  - {name: collector, color: pole, box: [3, [2, 4], [13.6, 14.4]]}
