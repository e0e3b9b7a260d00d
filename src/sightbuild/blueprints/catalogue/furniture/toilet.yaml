name: toilet
also: [loo, lavatory, wc, water closet]
colors: {china: [white, bright pink], seat: [white, black], floor: bright light blue, water: medium azure, handle: dark bluish grey}
places: {seat: [0, -2, 6.8, 6], top: [0, -2, 6.8, 6]}
parts:
  - {name: floor, color: floor, box: [5, [-6, 6], [0, 0.8]]}
  - {name: foot, box: [2, [-4, 5], [0.8, 4.8]]}
  - {name: bowl, cylinder: [4, [-7, 3], [2.4, 6]], axis: -z, taper: 0.55}
  - {name: seat, color: seat, cylinder: [4, [-7, 3], [6, 6.8]]}
  - {name: water, paint: water, cylinder: [2.4, [-5, 1], [5.2, 6]]}
  - {name: hollow, cut: yes, cylinder: [2.4, [-5, 1], [6, 6.8]]}
  - {name: tank, box: [4, [3, 6], [4.8, 12]]}
  - {name: lid, box: [4, [2, 6], [12, 12.8]]}
  - {name: handle, color: handle, box: [[-3, -1], [2, 4], [10.4, 10.8]]}
