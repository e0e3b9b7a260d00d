name: fire truck
also: [fire engine, firetruck, ladder truck]
like: lorry body
colors: {cab: [red, yellow], chassis: cab, ladder: [light bluish grey, white], lockers: light bluish grey, siren: blue, stripe: white}
numbers: {length: 22, wheels: [2, 2, 3]}
features: {ladder: on}
parts:
  - {name: body, box: [4, [back, end], [3.6, 7.2]]}
  - {name: stripe, paint: stripe, only: [body, cab], box: [4, [front + 1, end], [3.6, 4]]}
  - {name: lockers, paint: lockers, box: [[3, 4], [back + 1, back + 5], [4.4, 6.8]], row: {count: 3, step: [0, 5, 0]}, mirror: x}
  - {name: siren, color: siren, box: [[2, 4], [front + 2, front + 4], [8.8, 10]], mirror: x}
  - name: ladder
    if: ladder
    color: ladder
    parts:
      - {name: turntable, color: grille, box: [2, [end - 6, end - 2], [7.2, 9.6]]}
      - {name: rest, color: grille, box: [2, [back - 1, back + 1], [7.2, 9.6]]}
      - {name: rungs, box: [2, [front + 4, front + 5], [9.6, 10.4]], row: {count: 9, step: [0, 2, 0]}}
      - {name: rails, box: [[1, 2], [front + 4, end - 1], [10, 11.2]], mirror: x}
