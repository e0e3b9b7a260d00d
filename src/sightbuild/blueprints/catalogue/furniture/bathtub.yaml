name: bathtub
also: [bath, tub, bath tub]
colors: {tub: [white, bright pink], water: medium azure, taps: [light bluish grey, bright light orange], feet: bright light orange, duck: yellow, beak: red}
features: {duck: usually, shower: sometimes}
places: {top: [0, 0, 4.8, 6], seat: [0, 0, 4.8, 6]}
parts:
  - {name: feet, color: feet, box: [[4, 6], [2, 3], [0, 1.2]], mirror: xy}
  - {name: belly, box: [8, 4, [1.2, 2.4]], taper: [0.8, 0.75], turn: {x: 180}}
  - {name: tub, box: [8, 4, [2.4, 6]]}
  - {name: rim, prism: [[-8, -5], [8, -5], [9, -3], [9, 3], [8, 5], [-8, 5], [-9, 3], [-9, -3]], z: [6, 6.8]}
  - {name: hollow, cut: yes, box: [7, 3, [5.6, 6.8]]}
  - {name: water, paint: water, box: [7, 3, [4.8, 5.6]]}
  - {name: taps, color: taps, prism: [[-8, 6.8], [-7, 6.8], [-7, 9.2], [-6, 9.2], [-6, 8.4], [-5, 8.4], [-5, 10], [-8, 10]], y: [0, 1]}
  - {name: knobs, color: [red, blue], box: [[-8, -7], [-2, -1], [6.8, 7.6]], row: {count: 2, step: [0, 4, 0]}}
  - {name: shower, if: shower, color: taps, prism: [[-8, 10], [-7, 10], [-7, 14.8], [-4, 14.8], [-4, 15.6], [-8, 15.6]], y: [0, 1]}
  - {name: duck, if: duck, color: duck, prism: [[1, 5.6], [4, 5.6], [4, 6.8], [3, 6.8], [3, 8.8], [1, 8.8]], y: 1}
  - {name: beak, if: duck, color: beak, box: [[0, 1], 1, [7.2, 8]]}
