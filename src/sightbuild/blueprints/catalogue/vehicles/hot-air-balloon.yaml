name: hot air balloon
also: [air balloon]
colors: {balloon: [red, blue, dark purple], stripes: [yellow, white, orange], basket: reddish brown, ropes: tan}
numbers: {height: [20.4, 19.2, 22.8]}
places: {seat: [0, 0, 2.4, 2]}
parts:
  - {name: basket, color: basket, box: [2, 2, [0, 2.4]]}
  - {name: ropes, color: ropes, box: [[1, 2], [1, 2], [2.4, 6]], mirror: xy}
  - {name: balloon, turned: [[2.6, 6], [5.6, 10.8], [6.2, 14.4], [5.4, height - 2.8], [2, height]]}
  - {name: stripes, paint: stripes, only: balloon, stripes: {axis: z, every: 4.8, width: 2.4}}
