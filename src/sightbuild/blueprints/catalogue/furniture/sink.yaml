name: sink
also: [washbasin, wash basin, bathroom sink, kitchen sink]
colors: {china: white, tap: light bluish grey, water: medium azure, hot: red, cold: blue}
parts:
  - {name: foot, box: [3, [-2, 3], [0, 1.2]], taper: 0.7}
  - {name: pedestal, box: [2, [-1, 2], [1.2, 7.2]]}
  - {name: bowl, box: [5, 4, [6, 8.4]], taper: 0.5, turn: {x: 180}}
  - {name: basin, box: [5, 4, [8.4, 9.6]]}
  - {name: hollow, cut: yes, box: [4, [-3, 2], [8.8, 9.6]]}
  - {name: water, paint: water, box: [4, [-3, 2], [8.4, 8.8]]}
  - {name: tap, color: tap, prism: [[2, 9.6], [3, 9.6], [3, 13.2], [-1, 13.2], [-1, 11.6], [0, 11.6], [0, 12.4], [2, 12.4]], x: 1}
  - {name: knobs, color: [hot, cold], box: [[-3, -2], [2, 3], [9.6, 10.8]], row: {count: 2, step: [5, 0, 0]}}
