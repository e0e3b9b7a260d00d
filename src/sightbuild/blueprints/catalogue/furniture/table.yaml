name: table
also: [dining table, kitchen table]
colors: {wood: [medium nougat, white, reddish brown], legs: [reddish brown, tan, dark brown], runner: [white, red, white]}
numbers: {legs: [7.2, 6, 8.4], length: [8, 6, 9]}
features: {runner: usually}
places: {top: [0, 0, legs + 0.8, 10]}
parts:
  - {name: legs, color: legs, box: [[length - 2, length - 1], [3, 4], [0, legs]], mirror: xy}
  - {name: apron, color: legs, box: [length - 1, 4, [legs - 0.8, legs]]}
  - {name: top, box: [length, 5, [legs, legs + 0.8]]}
  - {name: runner, if: runner, paint: runner, box: [length, 1, [legs + 0.4, legs + 0.8]]}
