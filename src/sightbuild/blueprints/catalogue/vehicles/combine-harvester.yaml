name: combine harvester
also: [harvester]
colors: {body: [green, red, yellow], header: [yellow, light bluish grey, red], windows: bright light blue, wheels: black, roof: white, grain: tan}
parts:
  - {name: body, box: [3, [-3, 9], [2, 8.4]]}
  - {name: grain, color: grain, box: [2, [2, 7], [8.4, 9.6]], taper: 0.6}
  - {name: cab, box: [3, [-6, -1], [5.2, 10.8]]}
  - {name: windows, paint: windows, box: [2, [-6, -5], [7.2, 10.4]]}
  - {name: side windows, paint: windows, box: [3, [-5, -2], [7.2, 10.4]]}
  - {name: roof, color: roof, box: [3, [-7, -1], [10.8, 11.6]]}
  - {name: feeder, box: [2, [-8, -2], [0.8, 4]]}
  - {name: header, color: header, box: [7, [-12, -7], [0, 0.8]]}
  - {name: header back, color: header, box: [7, [-8, -7], [0.8, 3.6]]}
  - {name: header sides, color: header, wedge: [[6, 7], [-12, -8], [0.8, 3.6]], mirror: x}
  - {name: reel, color: [wheels, body], box: [[-6, -5], [-11, -9], [0.8, 2.8]], row: {count: 12, step: [1, 0, 0]}}
  - {name: wheels, color: wheels, cylinder: [[2, 5], [-4, 2], [0, 6]], axis: x, mirror: x}
  - {name: back wheels, color: wheels, cylinder: [[2, 4], [5, 9], [0, 4]], axis: x, mirror: x}
  - {name: hubs, paint: header, box: [[4, 5], [-2, 0], [2, 4]], mirror: x}
  - {name: spout, color: header, prism: [[2, 7.6], [3, 7.6], [7, 10], [7, 11.2], [2, 8.8]], y: [3, 5]}
