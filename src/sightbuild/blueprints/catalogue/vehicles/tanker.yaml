name: tanker
also: [tanker truck, petrol tanker, fuel truck, milk tanker]
like: lorry body
colors: {cab: [red, green], tank: light bluish grey, stripe: cab}
numbers: {length: 22, wheels: 3}
parts:
  - {name: tank, color: tank, cylinder: [4, [back + 1, end], [3.2, 10.4]], axis: y}
  - {name: stripe, paint: stripe, only: tank, box: [4, [back, end], [6.4, 7.6]]}
  - {name: hatches, color: chassis, box: [1, [back + 3, back + 5], [10, 11.2]], copies: [[0, 8, 0]]}
