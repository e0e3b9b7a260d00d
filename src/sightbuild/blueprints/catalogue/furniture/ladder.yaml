name: ladder
also: [stepladder, step ladder]
colors: {rails: [light bluish grey, medium nougat, yellow], rungs: [dark bluish grey, reddish brown, light bluish grey], top: red}
numbers: {rungs: [5, 4, 6], top: rungs * 2.8}
places: {top: [0, 0, top + 1.6, 4]}
parts:
  - {name: rails, box: [[2, 3], [rungs - 1 - i, rungs + 1 - i], [0, 2.8]], row: {count: rungs, step: [0, 0, 2.8]}, mirror: xy}
  - {name: rungs, color: rungs, box: [3, [rungs - i, rungs + 1 - i], [2, 2.8]], row: {count: rungs, step: [0, 0, 2.8]}, mirror: y}
  - {name: top, color: top, box: [3, 2, [top, top + 1.6]]}
