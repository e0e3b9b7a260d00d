name: umbrella
also: [brolly]
near: [parasol]
colors: {canopy: [red, blue, dark purple], stripes: [white, yellow, bright pink], pole: black, handle: reddish brown, stand: light bluish grey}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, color: stand, box: [[-4, 3], 3, [0, 0.8]]}
  - {name: handle, color: handle, prism: [[1, 4.8], [1, 0.8], [-4, 0.8], [-4, 3.6], [-3, 3.6], [-3, 2], [-1, 2], [-1, 4.8]], y: 1}
  - {name: pole, color: pole, box: [1, 1, [4.8, 18]]}
  - {name: canopy, turned: [[0, 13.2], [7, 12.4], [8, 12.4], [7, 14.4], [4, 16.4], [0, 16.8]]}
  - {name: stripes, paint: stripes, only: canopy, cylinder: [9, 9, [12, 17]], stripes: {around: 4}}
