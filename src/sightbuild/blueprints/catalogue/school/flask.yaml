name: flask
also: [conical flask, potion, potion bottle]
near: [beaker, test tube]
colors: {liquid: [lime, dark pink, orange], glass: bright light blue, cork: medium nougat}
places: {grip: [0, 0, 9]}
parts:
  - {name: glass, color: glass, turned: [[5, 0], [5, 1.2], [2, 8.4], [2, 12], [0, 12]]}
  - {name: liquid, paint: liquid, box: [5, 5, [0, 4.8]]}
  - {name: cork, color: cork, box: [1, 1, [12, 14.4]]}
