name: taco
colors: {shell: [yellow, tan], meat: reddish brown, lettuce: bright green, tomato: red}
parts:
  - {name: shell, cylinder: [8, [2, 3], [-8, 8]], axis: y, mirror: y}
  - {name: meat, color: meat, cylinder: [7, 2, [-7, 7]], axis: y}
  - {name: fold, box: [7, 3, [0, 1.2]]}
  - {name: lettuce, color: lettuce, cylinder: [7, 1, [-2, 8.8]], axis: y}
  - {name: tomato, color: tomato, box: [1, 1, [8.4, 9.6]], copies: [[4, 0, -1.2], [-4, 0, -1.2]]}
