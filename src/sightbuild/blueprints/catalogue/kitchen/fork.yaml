name: fork
odd: x
colors: {steel: light bluish grey, handle: [red, blue], cap: white}
main: handle
places: {grip: [0, 6, 0.6]}
parts:
  - {name: prongs, color: steel, box: [[-2.5, -1.5], [-11, -4], [0, 0.8]], row: {count: 3, step: [2, 0, 0]}}
  - {name: steel, color: steel, box: [2.5, [-5, -3], [0, 1.2]]}
  - {name: neck, color: steel, box: [0.5, [-4, 3], [0, 1.2]]}
  - {name: handle, color: handle, box: [1.5, [2, 11], [0, 1.6]]}
  - {name: cap, paint: cap, box: [1.5, [10, 11], [0, 1.6]]}
