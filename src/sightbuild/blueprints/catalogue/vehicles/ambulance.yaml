name: ambulance
like: lorry body
colors: {cab: [white, yellow], chassis: cab, cross: red, stripe: cross, siren: blue}
numbers: {length: [18, 18, 20]}
parts:
  - {name: body, box: [4, [back, end], [3.6, 10.8]]}
  - {name: stripe, paint: stripe, only: [body, cab, chassis], box: [4, [front + 1, end], [3.6, 4.8]]}
  - {name: cross, picture: [..rr.., rrrrrr, ..rr..], key: {r: cross}, size: [1, 1.6], at: [4, 3, 8], from: right, mirror: x}
  - {name: roof cross, picture: [..rr.., ..rr.., rrrrrr, rrrrrr, ..rr.., ..rr..], key: {r: cross}, size: [1, 1], at: [0, 3, 10.8], from: top}
  - {name: siren, color: siren, box: [3, [front + 3, front + 5], [8.8, 10]]}
