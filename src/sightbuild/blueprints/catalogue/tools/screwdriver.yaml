name: screwdriver
colors: {handle: [red, yellow], shaft: light bluish grey, grip: black}
places: {grip: [0, 6, 2]}
parts:
  - {name: handle, box: [2, [1, 10], [0, 3.6]], round: 1}
  - {name: grip, paint: grip, box: [2, [3, 8], [1.2, 2.4]]}
  - {name: shaft, color: shaft, box: [1, [-9, 2], [0, 1.6]]}
  - {name: tip, color: shaft, wedge: [2, [-12, -8], [0, 1.6]], high: back}
