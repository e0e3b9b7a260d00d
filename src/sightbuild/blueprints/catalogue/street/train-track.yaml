name: train track
also: [railway track, railway line, railway]
colors: {rails: [dark bluish grey, black], sleepers: reddish brown, ballast: tan, signal: red}
parts:
  - {name: ballast, color: ballast, box: [7, 12, [0, 0.4]]}
  - {name: sleepers, color: sleepers, box: [5, [-11, -9], [0.4, 0.8]], row: {count: 6, step: [0, 4, 0]}}
  - {name: rails, box: [[2, 3], 12, [0.8, 1.6]], mirror: x}
  - {name: post, color: white, box: [[-7, -6], [9, 10], [0.4, 7.2]]}
  - {name: signal, color: signal, box: [[-7, -3], [9, 10], [7.2, 8.4]]}
