name: hammerhead shark
also: [hammerhead]
like: shark
drop: [teeth]
parts:
  - {name: hammer, box: [6, [-12, -9], [6.4, 8]], round: 0.5}
  - {name: eyes, color: eyes, box: [[5, 6], [-11, -10], [7.2, 8.4]], mirror: x}
