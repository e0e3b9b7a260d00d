name: bottle
also: [wine bottle, beer bottle, water bottle, milk bottle]
colors: {glass: [green, medium azure, reddish brown], label: white, cap: [red, blue, yellow]}
numbers: {body: [10.8, 8.4, 13.2]}
features: {label: usually}
places: {grip: [0, 0, 6]}
parts:
  - {name: glass, turned: [[3, 0], [3, body], [1.2, body + 3.6], [1.2, body + 7.2]]}
  - {name: label, if: label, paint: label, box: [3, 3, [3.6, 8.4]]}
  - {name: badge, if: label, paint: cap, box: [1, 3, [4.8, 7.2]]}
  - {name: cap, color: cap, box: [1, 1, [body + 7.2, body + 8.8]]}
