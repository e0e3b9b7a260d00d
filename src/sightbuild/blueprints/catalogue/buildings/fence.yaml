name: fence
also: [picket fence, railing, paling, ranch fence]
colors: {pickets: [white, medium nougat], rails: [light bluish grey, reddish brown], grass: green}
numbers: {pickets: [7, 5, 8], height: [7.2, 6, 8.4]}
features: {flowers: usually}
parts:
  - {name: grass, color: grass, box: [[-11, pickets * 3 - 10], [-3, 2], [0, 0.8]]}
  - {name: pickets, prism: [[-10, 0.8], [-8, 0.8], [-8, height + 0.8], [-9, height + 2.4], [-10, height + 0.8]], y: [0, 1], row: {count: pickets, step: [3, 0, 0]}}
  - {name: rails, box: [[-11, pickets * 3 - 10], [0, 1], [2, 2.8]], copies: [[0, 0, height - 2.4]]}
  - {name: flowers, if: flowers, color: [red, yellow], box: [[-8, -7], [-2, -1], [0.8, 1.6]], row: {count: 4, to: [pickets * 3 - 6, 0, 0]}}
