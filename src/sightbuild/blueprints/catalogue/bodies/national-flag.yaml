name: national flag
about: A flag on a pole, whose cloth is 15 by 9.6 studs, from x = 0 and z = 8.4.
colors: {flag: white, pole: light bluish grey, tip: yellow, stand: dark bluish grey}
features: {stand: on}
places: {grip: [-1, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [[-4, 10], 3, [0, 1.2]]}
  - {name: pole, color: pole, box: [[-2, 0], 1, [1.2, 19.2]]}
  - {name: tip, color: tip, box: [[-2, 0], 1, [19.2, 20.4]]}
  - {name: flag, box: [[0, 15], [-1, 1], [8.4, 18]]}
