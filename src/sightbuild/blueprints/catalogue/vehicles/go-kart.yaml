name: go-kart
also: [go kart, kart, go-cart]
colors: {body: [red, blue, lime], wheels: black, hubs: yellow, seat: black, engine: light bluish grey, bumpers: white}
features: {spoiler: sometimes}
places: {seat: [0, 1, 2, 4]}
parts:
  - {name: floor, box: [3, 7, [0.8, 2]]}
  - {name: nose, wedge: [2, [-7, -2], [2, 4]], high: back}
  - {name: steering wheel, color: wheels, box: [1, [-3, -2], [4, 5.6]]}
  - {name: seat, color: seat, box: [2, [3, 4], [2, 6]]}
  - {name: engine, color: engine, box: [2, [4, 7], [2, 4.4]]}
  - {name: spoiler, if: spoiler, box: [4, [5, 8], [4.4, 5.2]]}
  - {name: bumpers, color: bumpers, box: [4, [-8, -6], [0.4, 1.6]]}
  - name: wheels
    at: [0, -3.5, 1.4]
    copies: [[0, 9, 0]]
    mirror: x
    parts:
      - {name: axles, color: wheels, box: [[2, 4], 0.5, [-0.6, 0.2]]}
      - {name: tyres, color: wheels, cylinder: [[3, 5], 1.5, 1.4], axis: x}
      - {name: hubs, paint: hubs, box: [[4, 5], 0.5, [-0.2, 0.6]]}
