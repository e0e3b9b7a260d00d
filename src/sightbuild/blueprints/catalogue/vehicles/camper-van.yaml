name: camper van
also: [campervan, camper, motorhome, rv]
like: lorry body
colors: {cab: [medium azure, orange, lime], chassis: cab, roof: white, door: tan}
numbers: {length: [20, 18, 22]}
parts:
  - {name: body, box: [4, [back, end], [3.6, 6]]}
  - {name: top, color: roof, box: [4, [back, end], [6, 10.8]]}
  - {name: bunk, color: roof, prism: [[front + 1, 8.8], [back, 8.8], [back, 10.8], [front + 3, 10.8], [front + 1, 9.6]], x: 4}
  - {name: side windows, paint: windows, box: [[3, 4], [back + 1, back + 4], [6, 8.4]], copies: [[0, 8, 0]], mirror: x}
  - {name: door, paint: door, box: [[3, 4], [back + 5, back + 8], [2.4, 8.4]]}
