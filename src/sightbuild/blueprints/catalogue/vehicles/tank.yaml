name: tank
also: [army tank, battle tank, armoured vehicle, armored vehicle]
like: tracks body
colors: {body: [dark green, dark tan, dark bluish grey], patches: [olive green, tan, light bluish grey], barrel: dark bluish grey, hatch: black}
numbers: {length: 16, barrel: [9, 7, 10]}
places: {top: [0, 1, 7.2, 6]}
parts:
  - {name: hull, prism: [[-8, 2.8], [8, 2.8], [8, 3.6], [7, 4.8], [-5, 4.8], [-8, 3.6]], x: 5}
  - {name: turret, box: [4, [-3, 5], [4.8, 7.2]], taper: 0.75}
  - {name: patches, paint: patches, only: [hull, turret], spots: {every: 6, size: 4}}
  - {name: barrel, color: barrel, box: [1, [-3 - barrel, -1], [5.6, 6.8]]}
  - {name: hatch, color: hatch, box: [1, [1, 3], [7.2, 8]]}
