name: surfboard
colors: {board: [yellow, dark pink, white], stripe: [red, white, orange], wave: dark azure, foam: white}
places: {top: [0, 0, 3.2, 9]}
parts:
  - {name: wave, color: wave, prism: [[-6, 0], [11, 0], [11, 4], [10, 6.4], [8, 6.4], [8, 2.4], [-3, 2.4], [-6, 0.8]], x: 5}
  - {name: foam, color: foam, box: [5, [7, 10], [6.4, 7.2]]}
  - {name: board, prism: [[-2, 7], [2, 7], [3, 4], [3, -5], [2, -9], [0, -12], [-2, -9], [-3, -5], [-3, 4]], z: [2.4, 3.2]}
  - {name: stripe, paint: stripe, only: board, box: [1, 12, [2.4, 3.2]]}
