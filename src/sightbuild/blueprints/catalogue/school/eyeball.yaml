name: eyeball
near: [human eye]
colors: {iris: [blue, green], white: white, pupil: black, stand: dark bluish grey}
parts:
  - {name: stand, color: stand, box: [3, 3, [0, 1.2]]}
  - {name: ball, color: white, ball: [5, 5, [0.4, 10.4]]}
  - {name: iris, paint: iris, cylinder: [3, [-5, -2], [2.4, 8.4]], axis: y}
  - {name: pupil, color: pupil, dot: [0, -5, 5.4], from: front, size: [2, 2]}
