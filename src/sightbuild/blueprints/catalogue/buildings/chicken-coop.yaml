name: chicken coop
also: [hen house]
colors: {walls: [red, sand green], roof: dark bluish grey, ramp: tan, grass: green, hen: white}
parts:
  - {name: grass, color: grass, box: [7, [-10, 5], [0, 0.8]]}
  - {name: legs, color: reddish brown, box: [[4, 5], [3, 4], [0.8, 3.2]], mirror: xy}
  - {name: walls, box: [5, 4, [3.2, 9.6]]}
  - {name: roof, color: roof, roof: [6, 5, [9.6, 13.2]]}
  - {name: door, paint: black, box: [[-3, 0], [-4, -3], [3.6, 7.2]]}
  - {name: ramp, color: ramp, wedge: [[-3, 0], [-10, -4], [0.8, 3.6]]}
  - {name: hen, color: hen, box: [[2, 6], [-9, -7], [0.8, 3.2]]}
  - {name: neck, color: hen, box: [[4, 6], [-9, -7], [3.2, 4.8]]}
  - {name: comb, color: red, box: [[4, 6], [-9, -8], [4.8, 5.6]]}
  - {name: beak, color: yellow, box: [[5, 7], [-9, -8], [3.6, 4]]}
