name: barbecue
also: [bbq, barbeque]
colors: {bowl: [red, black], legs: light bluish grey, grill: dark bluish grey, sausages: reddish brown}
parts:
  - {name: shelf, color: legs, box: [3, 3, [0, 0.8]]}
  - {name: legs, color: legs, box: [[2, 3], [2, 3], [0, 8]], mirror: xy}
  - {name: bowl, turned: [[3, 6], [5.6, 8], [6, 10]]}
  - {name: grill, paint: grill, cylinder: [5, 5, [9.6, 10]]}
  - {name: sausages, color: sausages, box: [[-3, -2], 2, [10, 10.8]], row: {count: 3, step: [2, 0, 0]}}
