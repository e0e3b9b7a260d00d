name: record player
also: [turntable]
near: [gramophone]
colors: {case: [reddish brown, red], record: black, label: red, arm: light bluish grey}
parts:
  - {name: case, box: [8, 7, [0, 2.4]]}
  - {name: record, color: record, cylinder: [[-7, 5], 6, [2.4, 3.2]]}
  - {name: label, paint: label, cylinder: [[-3, 1], 2, [2.8, 3.2]]}
  - {name: arm, color: arm, parts: [{box: [[5, 7], [4, 6], [2.4, 4]]}, {box: [[5, 6], [-2, 5], [3.6, 4.4]]}, {box: [[2, 6], [-3, -2], [3.2, 4.4]]}]}
  - {name: knobs, color: arm, dot: [3.5, -7, 1.2], from: front, copies: [[2, 0, 0]]}
