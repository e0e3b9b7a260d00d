name: pickaxe
also: [pick axe]
colors: {head: [light bluish grey, medium azure], handle: reddish brown, stand: dark bluish grey}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: handle, color: handle, box: [1, 1, [0.8, 17.6]]}
  - {name: head, prism: [[0, 14], [4, 13.6], [8, 11.2], [8, 12.8], [5, 15.6], [0, 16.8]], y: 1, mirror: x}
