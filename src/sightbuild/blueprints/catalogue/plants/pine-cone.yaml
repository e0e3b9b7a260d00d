name: pine cone
also: [fir cone]
colors: {scales: reddish brown, tips: medium nougat}
parts:
  - {name: core, turned: [[2, 0], [4, 3.6], [1, 13.2], [0, 13.2]]}
  - {name: scales, color: [scales, tips], cylinder: [5 - i * 0.7, 5 - i * 0.7, [2.4, 3.6]], row: {count: 5, step: [0, 0, 2]}}
