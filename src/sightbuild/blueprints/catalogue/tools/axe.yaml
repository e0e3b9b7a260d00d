name: axe
also: [ax, hatchet]
colors: {head: [dark bluish grey, red], edge: white, handle: medium nougat, stand: reddish brown}
features: {stand: on}
places: {grip: [0, 0, 4]}
parts:
  - {name: stand, if: stand, color: stand, cylinder: [4, 4, [0, 1.2]]}
  - {name: handle, color: handle, box: [1, 1, [1.2, 18]]}
  - {name: head, prism: [[-2, 13.2], [2, 13.2], [5, 10.8], [7, 10.8], [7, 19.2], [5, 19.2], [2, 16.8], [-2, 16.8]], y: 1}
  - {name: edge, paint: edge, box: [[6, 7], 1, [10, 20]]}
