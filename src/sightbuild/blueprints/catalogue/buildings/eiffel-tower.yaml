name: Eiffel Tower
odd: xy
colors: {iron: [reddish brown, dark bluish grey, dark tan], platforms: [dark tan, light bluish grey, reddish brown], grass: green, beacon: yellow}
parts:
  - {name: grass, color: grass, box: [6.5, 6.5, [0, 0.8]]}
  - {name: legs, box: [6.5, 6.5, [0.8, 6.8]], taper: 0.54}
  - {name: arches, cut: yes, prism: [[-3.5, 0.8], [3.5, 0.8], [2.5, 3.2], [1.5, 4.4], [0, 5], [-1.5, 4.4], [-2.5, 3.2]], y: 7, ring: {count: 2, arc: 90}}
  - {name: platform, color: platforms, box: [4.5, 4.5, [6.8, 7.6]]}
  - {name: middle, box: [3.5, 3.5, [7.6, 13.6]], taper: 0.45}
  - {name: gaps, cut: yes, box: [0.5, 4, [7.6, 11.2]], ring: {count: 2, arc: 90}}
  - {name: platform, color: platforms, box: [2.5, 2.5, [13.6, 14.4]]}
  - {name: spire, box: [1.5, 1.5, [14.4, 24]], taper: 0.34}
  - {name: lookout, color: platforms, box: [1.5, 1.5, [24, 24.8]]}
  - {name: mast, box: [0.5, 0.5, [24.8, 27.2]]}
  - {name: beacon, color: beacon, box: [0.5, 0.5, [27.2, 28.4]]}
