name: moon
also: [crescent moon, crescent]
near: [half moon]
colors: {moon: [bright light yellow, light bluish grey, yellow], craters: [bright light orange, dark bluish grey, orange], stand: dark blue, stars: white, eyes: black}
features: {face: sometimes}
parts:
  - {name: crescent, cylinder: [8, 1, [0.8, 17.2]], axis: y}
  - {name: shadow, cut: yes, cylinder: [[-3, 11], 2, [4.4, 17.2]], axis: y}
  - {name: stand, color: stand, box: [[-5, 4], 3, [0, 1.2]]}
  - {name: craters, paint: craters, box: [[-6, -4], 2, [5.6, 6.8]], copies: [[4, 0, -3.2]]}
  - {name: stars, color: stars, dot: [2.5, -2.5, 1.2], from: top, copies: [[-5, 0, 0], [-1, 5, 0]]}
  - {name: face, if: face, picture: [.k., ..., ..., k.., .kk], key: {k: eyes}, at: [-4.5, -1, 10]}
