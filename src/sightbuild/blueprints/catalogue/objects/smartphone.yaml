name: smartphone
also: [mobile phone, cell phone, cellphone]
colors: {case: [black, white, dark pink], screen: dark azure, apps: yellow, reds: red, greens: lime, button: light bluish grey}
places: {grip: [0, 0, 2]}
parts:
  - {name: stand, color: button, box: [3, 3, [0, 0.8]]}
  - {name: case, box: [5, 1, [0.8, 17.6]]}
  - {name: screen, paint: screen, box: [4, [-1, 0], [3.2, 16.4]]}
  - {name: apps, paint: [apps, reds, greens], box: [[-3, -1], [-1, 0], [4.4, 6.8]], row: [{count: 2, step: [4, 0, 0]}, {count: 3, step: [0, 0, 3.6]}]}
  - {name: button, color: button, dot: [0, -1, 2], from: front, size: [2, 0.8]}
