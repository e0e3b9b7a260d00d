name: pen
also: [biro, ballpoint pen, felt tip, felt tip pen]
colors: {barrel: [blue, red, green], tip: light bluish grey, clip: white}
places: {grip: [0, 0, 1]}
parts:
  - {name: barrel, box: [1, [-7, 10], [0, 2.4]]}
  - {name: tip, color: tip, wedge: [1, [-11, -7], [0, 2.4]]}
  - {name: clip, color: clip, box: [1, [4, 10], [2.4, 2.8]]}
  - {name: button, color: tip, box: [1, [10, 12], [0, 1.6]]}
