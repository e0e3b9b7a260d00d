name: airship
also: [blimp, zeppelin, dirigible]
colors: {balloon: [light bluish grey, white, yellow], stripe: [blue, red, blue], fins: red, cabin: white, windows: dark azure}
numbers: {length: [11, 10, 13]}
parts:
  - {name: cabin, color: cabin, box: [2, 4, [0, 3.6]]}
  - {name: windows, paint: windows, box: [2, [-4, 3], [1.2, 2]]}
  - {name: balloon, ball: [4, length, [2.4, 10.8]]}
  - {name: stripe, paint: stripe, only: balloon, box: [4, length, [6, 7.2]]}
  - {name: fins, color: fins, prism: [[length - 5, 8.4], [length, 7.2], [length + 1, 12], [length - 2, 12]], x: 1}
  - {name: planes, color: fins, box: [5, [length - 3, length], [6, 6.8]]}
