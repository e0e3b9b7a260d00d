name: bowl of fruit
colors: {bowl: [blue, white], apple: red, orange: orange, banana: yellow, pear: lime}
parts:
  - {name: bowl, turned: [[4, 0], [4, 0.8], [7, 3.2], [7, 4.4]]}
  - {name: apple, color: apple, ball: [-2.5, -2.5, 5.6, 2.5]}
  - {name: orange, color: orange, ball: [2.5, -2.5, 5.6, 2.5]}
  - {name: pear, color: pear, turned: [[2.4, 4], [2.4, 6.4], [1, 9.6]], at: [-3, 2, 0]}
  - {name: banana, color: banana, prism: [[-1, 4], [4, 4], [6, 6], [6, 9.6], [5, 9.6], [4, 6.8], [-1, 6]], y: [1, 3]}
