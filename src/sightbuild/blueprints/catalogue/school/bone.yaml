name: bone
also: [dog bone]
colors: {bone: [white, tan], mat: [red, blue], shade: light bluish grey}
places: {grip: [0, 0, 2]}
features: {stand: on}
parts:
  - {name: stand, if: stand, color: mat, box: [10, 5, [0, 0.4]]}
  - {name: shaft, box: [6, 1, [0.4, 2.8]]}
  - {name: knobs, box: [[5, 9], [0, 4], [0.4, 3.6]], round: 1.2, mirror: xy}
