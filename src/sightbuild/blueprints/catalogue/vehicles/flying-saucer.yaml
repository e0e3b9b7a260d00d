name: flying saucer
also: [ufo, alien spaceship]
colors: {hull: [light bluish grey, dark purple, white], dome: [lime, medium azure, medium azure], rim: dark bluish grey, lights: yellow, legs: dark bluish grey}
numbers: {dome: [4, 3, 5]}
features: {roof: on}
places: {seat: [0, 0, 5.6, 9]}
parts:
  - {name: legs, color: legs, box: [[2, 4], [2, 4], [0, 2.4]], mirror: xy}
  - {name: belly, color: rim, cylinder: [6, 6, [2.4, 3.6]]}
  - {name: rim, cylinder: [9, 9, [3.6, 4.4]]}
  - {name: hull, turned: [[8, 4.4], [5, 5.6]]}
  - {name: dome, if: roof, color: dome, turned: [[dome, 5.6], [dome - 0.2, 7.2], [dome - 1.4, 8.8], [1, 9.6]]}
  - {name: lights, paint: lights, only: [rim, hull], box: [1, 1, [3.6, 5.6]], ring: {count: 8, radius: 8}}
