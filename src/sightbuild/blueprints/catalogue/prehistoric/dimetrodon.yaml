name: dimetrodon
like: lizard
colors: {skin: [olive green, dark tan], stripes: dark green, toes: tan, sail: [orange, red], spines: dark red}
drop: [tongue]
parts:
  - {name: sail, color: sail, prism: [[-5, 2], [-4, 8], [-1, 10.4], [2, 10.4], [5, 7.2], [6, 2]], x: 1}
  - {name: spines, paint: spines, only: sail, stripes: {axis: y, every: 2, width: 1}}
