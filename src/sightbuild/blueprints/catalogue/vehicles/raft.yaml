name: raft
colors: {logs: [reddish brown, dark tan], light logs: [medium nougat, tan], sail: [white, red], flag: [red, yellow], water: dark azure}
places: {seat: [0, -3, 2, 6], top: [0, -3, 2, 6]}
parts:
  - {name: water, color: water, box: [6, 8, [0, 0.8]]}
  - {name: logs, color: [logs, light logs], box: [[-5, -3], 7, [0.8, 2]], row: {count: 5, step: [2, 0, 0]}}
  - {name: beams, box: [5, [5, 6], [2, 2.4]], mirror: y}
  - {name: mast, box: [1, [2, 3], [2, 14.4]]}
  - {name: sail, color: sail, prism: [[-5, 4.8], [5, 4.8], [4, 12], [-4, 12]], y: [1, 2]}
  - {name: yards, box: [4, [1, 3], [12, 12.4]], copies: [[0, 0, -7.6]]}
  - {name: flag, color: flag, box: [[-1, 3], [2, 3], [14.4, 15.6]]}
