name: spoon
colors: {steel: light bluish grey, handle: [red, blue], bowl: white}
main: handle
places: {grip: [0, 6, 0.6]}
parts:
  - {name: steel, color: steel, cylinder: [3, [-11, -3], [0, 1.6]]}
  - {name: bowl, paint: bowl, cylinder: [2, [-10, -4], [0.4, 0.8]]}
  - {name: hollow, cut: yes, cylinder: [2, [-10, -4], [0.8, 2]]}
  - {name: neck, color: steel, box: [1, [-4, 3], [0, 1.2]]}
  - {name: handle, color: handle, box: [1, [2, 11], [0, 1.6]]}
