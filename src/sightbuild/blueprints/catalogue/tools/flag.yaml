name: flag
near: [banner]
colors: {flag: [red, blue, green], stripe: [white, yellow, white], pole: light bluish grey, tip: yellow, stand: dark bluish grey}
features: {stripe: usually, stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [[-3, 6], 3, [0, 1.2]]}
  - {name: pole, color: pole, box: [1, 1, [1.2, 18]]}
  - {name: tip, color: tip, box: [1, 1, [18, 19.2]]}
  - {name: flag, box: [[0, 10], [0, 1], [10.8, 18]]}
  - {name: stripe, if: stripe, paint: stripe, only: flag, box: [[0, 10], 1, [13.2, 15.6]]}
