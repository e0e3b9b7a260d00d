name: van
also: [minivan, delivery van]
like: lorry body
colors: {cab: [white, blue, orange], chassis: cab, stripe: [blue, white, white]}
numbers: {length: [18, 16, 20]}
parts:
  - {name: body, box: [4, [back, end], [3.6, 8.8]]}
  - {name: stripe, paint: stripe, only: [body, cab], box: [4, [front + 1, end], [4.8, 6]]}
