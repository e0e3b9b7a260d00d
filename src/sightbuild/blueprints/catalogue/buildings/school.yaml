name: school
also: [high school, primary school, elementary school, schoolhouse, school building]
colors: {walls: [dark red, tan], roof: [dark bluish grey, red], trim: white, windows: [bright light blue, dark blue], door: blue, bell: bright light orange, yard: light bluish grey, hands: black}
parts:
  - {name: yard, color: yard, box: [10, [-6, 4], [0, 0.8]]}
  - {name: walls, box: [9, 3, [0.8, 8]]}
  - {name: inside, cut: yes, box: [8, 2, [0.8, 6.8]]}
  - {name: roof, color: roof, roof: [9, 3, [8, 11.6]], ridge: x}
  - {name: porch, color: trim, box: [2, [-4, 0], [0.8, 12.8]]}
  - {name: belfry, color: trim, box: [[1, 2], [-4, 0], [12.8, 15.2]], mirror: x}
  - {name: bell, color: bell, box: [1, [-3, -1], [12.8, 15.2]]}
  - {name: cupola, color: roof, box: [3, [-5, 1], [15.2, 18.8]], taper: 0}
  - {name: door, paint: door, box: [1, [-4, -3], [0.8, 4.4]]}
  - {name: clock, paint: bell, box: [1, [-4, -3], [9.2, 11.6]]}
  - {name: windows, paint: windows, box: [[3, 5], [-3, -2], [2, 3.2]], copies: [[3, 0, 0], [0, 0, 3.6], [3, 0, 3.6]], mirror: xy}
