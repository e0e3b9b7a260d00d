name: garbage truck
also: [bin lorry, rubbish truck, dustcart, trash truck]
near: [recycling truck]
like: lorry body
colors: {cab: white, body: [green, orange], hopper: dark bluish grey, siren: orange}
main: body
numbers: {wheels: 3}
parts:
  - {name: body, color: body, box: [4, [back + 1, end - 3], [3.6, 10.8]]}
  - {name: hopper, color: hopper, prism: [[end - 3, 3.6], [end + 2, 3.6], [end + 2, 6], [end - 2, 10.8], [end - 3, 10.8]], x: 4}
  - {name: ribs, paint: cab, only: body, box: [4, [back + 3, back + 4], [4.8, 9.6]], row: {count: 3, step: [0, 3, 0]}}
  - {name: siren, color: siren, box: [1, [front + 3, front + 5], [8.8, 10]]}
