name: ruler
colors: {ruler: [yellow, tan], marks: black}
parts:
  - {name: ruler, box: [12, 2, [0, 0.8]]}
  - {name: marks, paint: marks, box: [[-11, -10], [-2, -1], [0.4, 0.8]], row: {count: 11, step: [2, 0, 0]}}
  - {name: long marks, paint: marks, box: [[-11, -10], [-2, 0], [0.4, 0.8]], row: {count: 3, step: [10, 0, 0]}}
