name: spade
also: [shovel]
colors: {blade: [light bluish grey, red], shaft: medium nougat, handle: [red, blue], soil: dark brown}
features: {stand: on}
places: {grip: [0, 0, 13]}
parts:
  - {name: stand, if: stand, color: soil, box: [4, 3, [0, 1.2]], taper: 0.75}
  - {name: blade, prism: [[-1, 1.2], [1, 1.2], [3, 3.6], [3, 8.4], [-3, 8.4], [-3, 3.6]], y: 1}
  - {name: shaft, color: shaft, box: [1, 1, [8.4, 16.8]]}
  - {name: handle, color: handle, prism: [[-1, 15.6], [1, 15.6], [3, 18], [3, 20.4], [-3, 20.4], [-3, 18]], y: 1}
  - {name: hole, cut: yes, box: [2, 1, [18, 19.2]]}
