name: lantern
colors: {frame: [black, red, dark green], glass: bright light yellow, flame: orange}
places: {grip: [0, 0, 14]}
parts:
  - {name: base, box: [4, 4, [0, 1.2]]}
  - {name: glass, color: glass, box: [3, 3, [1.2, 8.4]]}
  - {name: posts, box: [[2, 3], [2, 3], [1.2, 8.4]], mirror: xy}
  - {name: flame, paint: flame, box: [1, 3, [2.4, 6]], ring: {count: 4}}
  - {name: roof, box: [4, 4, [8.4, 10.8]], taper: 0.5}
  - {name: handle, cylinder: [2, 1, [10.4, 14.8]], axis: y, hole: 0.5}
