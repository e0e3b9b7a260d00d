name: snowmobile
colors: {body: [red, blue, lime], track: black, seat: black, skis: yellow, windscreen: bright light blue, lights: white, wheels: light bluish grey}
places: {seat: [0, 3, 5.2, 5]}
parts:
  - {name: track, color: track, prism: [[-2, 0], [7, 0], [9, 1.6], [9, 2.8], [-2, 2.8]], x: 2}
  - {name: wheels, color: wheels, dot: [2, 0.5, 1.2], from: right, row: {count: 4, step: [0, 2, 0]}, mirror: x}
  - {name: body, prism: [[-8, 2], [-2, 2], [-2, 2.8], [9, 2.8], [9, 4], [0, 4], [-1, 6], [-4, 6], [-8, 3.6]], x: 3}
  - {name: seat, color: seat, box: [2, [0, 8], [4, 5.2]]}
  - {name: struts, color: wheels, box: [[2, 4], [-6, -4], [0.8, 2.4]], mirror: x}
  - {name: skis, color: skis, prism: [[-1, 0], [-9, 0], [-11, 1.2], [-11, 2], [-9, 0.8], [-1, 0.8]], x: [3, 5], mirror: x}
  - {name: windscreen, color: windscreen, wedge: [2, [-4, -2], [6, 8.4]]}
  - {name: handlebars, color: seat, box: [4, [-2, -1], [6, 6.8]]}
  - {name: lights, color: lights, dot: [0, -8, 3], from: front, size: [4, 0.8]}
