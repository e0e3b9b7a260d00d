name: key
colors: {key: [bright light orange, light bluish grey, yellow], stand: [dark red, dark blue], gem: [red, medium azure]}
numbers: {teeth: [2, 2, 3]}
places: {grip: [0, 0, 14]}
parts:
  - {name: stand, color: stand, box: [[-3, 4], 3, [0, 0.8]]}
  - {name: shaft, box: [1, 1, [0.8, 13.2]]}
  - {name: teeth, box: [[0, 4], 1, [2, 3.2]], row: {count: teeth, step: [0, 0, 2.4]}}
  - {name: collar, color: gem, box: [2, 1, [10.4, 11.2]]}
  - {name: bow, cylinder: [4, 1, [12, 20]], axis: y, hole: 0.5}
