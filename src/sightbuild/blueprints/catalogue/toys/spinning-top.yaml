name: spinning top
colors: {top: [red, blue], stripes: [yellow, white], handle: medium nougat, stand: white}
parts:
  - {name: stand, color: stand, cylinder: [4, 4, [0, 0.8]]}
  - {name: top, turned: [[1.2, 0.8], [6, 5.6], [6, 6.8], [2, 9.2]]}
  - {name: stripes, paint: stripes, only: top, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: handle, color: handle, box: [1, 1, [9.2, 13.2]]}
