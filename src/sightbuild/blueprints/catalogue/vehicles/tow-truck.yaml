name: tow truck
also: [breakdown truck, wrecker]
like: lorry body
main: cab
colors: {lights: white, cab: [yellow, blue, red], boom: [red, yellow, white], hook: black, siren: orange}
numbers: {length: 18}
parts:
  - {name: body, box: [4, [back, end], [3.6, 4.8]]}
  - {name: boom, color: boom, prism: [[0, 4.8], [4, 4.8], [11, 10.8], [11, 12], [8, 12]], x: 1}
  - {name: hook, color: hook, box: [1, [10, 11], [7.2, 10.8]]}
  - {name: siren, color: siren, box: [3, [front + 3, front + 5], [8.8, 10]]}
