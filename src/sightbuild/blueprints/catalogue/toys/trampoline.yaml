name: trampoline
colors: {rim: [blue, green, dark pink], mat: black, legs: light bluish grey, target: yellow}
places: {top: [0, 0, 4.4, 8]}
parts:
  - {name: legs, color: legs, box: [[4, 5], [4, 5], [0, 3.6]], mirror: xy}
  - {name: rim, cylinder: [8, 8, [3.2, 4.4]]}
  - {name: mat, paint: mat, cylinder: [6, 6, [4, 4.4]]}
  - {name: target, paint: target, box: [1, 1, [4, 4.4]]}
