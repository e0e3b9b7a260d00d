name: truck
also: [lorry, box truck, delivery truck, moving truck]
like: lorry body
colors: {cab: [red, blue, green, orange], box: white, stripe: cab}
numbers: {length: [22, 20, 24], wheels: 3}
parts:
  - {name: box, color: box, box: [4, [back + 1, end], [3.6, 10.8]]}
  - {name: stripe, paint: stripe, only: box, box: [4, [back, end], [6, 7.2]]}
