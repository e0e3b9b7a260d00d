name: lollipop
also: [lolly]
colors: {candy: [red, dark pink, blue], swirl: white, middle: yellow, stick: white, stand: medium azure}
features: {stand: on}
places: {grip: [0, 0, 3]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: stick, color: stick, box: [1, 1, [0.8, 10]]}
  - {name: candy, cylinder: [5, 1, [9.2, 19.2]], axis: y}
  - {name: swirl, paint: swirl, cylinder: [3.6, 1, [10.6, 17.8]], axis: y, hole: 0.6}
  - {name: middle, paint: middle, box: [1, 1, [13.2, 15.2]]}
