name: toilet roll
also: [toilet paper, loo roll]
colors: {paper: [white, bright pink], tube: dark tan}
parts:
  - {name: paper, cylinder: [5, 5, [0, 9.6]], hole: 0.35}
  - {name: tube, paint: tube, cylinder: [2.8, 2.8, [0, 9.6]]}
  - {name: sheet, box: [[0, 9], [-5, -4], [0, 9.6]]}
