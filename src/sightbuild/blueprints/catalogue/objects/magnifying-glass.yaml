name: magnifying glass
also: [magnifier]
colors: {rim: [black, bright light orange], lens: bright light blue, handle: reddish brown, stand: light bluish grey}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: handle, color: handle, box: [1, 1, [0.8, 9]]}
  - {name: rim, cylinder: [5, 1, [8, 18]], axis: y}
  - {name: lens, paint: lens, cylinder: [4, 1, [9, 17]], axis: y}
  - {name: shine, color: white, dot: [-1.5, -1, 14.8], from: front, size: [1, 1.6]}
