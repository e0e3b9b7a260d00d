name: scooter
also: [kick scooter, push scooter]
colors: {deck: [medium azure, dark pink, lime], stem: light bluish grey, wheels: black, hubs: yellow, grips: black}
numbers: {stem: [13.2, 12, 15.6]}
places: {top: [0, 0, 2.4, 7]}
parts:
  - {name: wheels, color: wheels, cylinder: [1, [5, 9], [0, 3.6]], axis: x, mirror: y}
  - {name: hubs, paint: hubs, box: [1, [6, 8], [1.2, 2.4]], mirror: y}
  - {name: deck, box: [2, 6, [1.2, 2.4]]}
  - {name: mudguards, box: [1, [5, 9], [3.6, 4.4]], mirror: y}
  - {name: stem, color: stem, box: [1, [-7, -6], [4.4, stem]]}
  - {name: handlebars, box: [5, [-7, -6], [stem, stem + 1.2]]}
  - {name: grips, paint: grips, box: [[3, 5], [-7, -6], [stem, stem + 1.2]], mirror: x}
