name: kayak
like: canoe
colors: {hull: [yellow, red], rim: hull, paddle: blue, cockpit: black}
drop: [ends, rim]
parts:
  - {name: inside, paint: cockpit, box: [2, [-2, 3], [2.4, 3.2]]}
