name: building
also: [block of flats, apartment building]
near: [townhouse, hotel, apartment, office block]
like: town building body
drop: [side windows]
colors: {walls: [dark red, tan, yellow], windows: bright light blue, trim: white}
numbers: {width: 5, floors: [4, 3, 5], top: 2 + floors * 3.6}
parts:
  - {name: windows, paint: windows, box: [[2, 4], [3, 4], [2, 4.4]], row: {count: floors, step: [0, 0, 3.6]}, mirror: xy}
  - {name: landing windows, paint: windows, box: [[4, 5], 1, [2, 4.4]], row: {count: floors, step: [0, 0, 3.6]}, mirror: x}
  - {name: balconies, color: trim, box: [4, [-5, -3], [4.8, 5.6]], row: {count: floors - 1, step: [0, 0, 3.6]}}
