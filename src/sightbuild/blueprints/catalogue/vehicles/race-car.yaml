name: race car
also: [racing car, racecar, formula one car, racer]
colors: {body: [red, blue, lime, orange], wings: white, wheels: black, hubs: yellow, helmet: yellow, visor: black}
numbers: {nose: [12, 11, 13]}
features: {driver: on}
places: {seat: [0, 1, 3.6, 4]}
parts:
  - {name: floor, color: wheels, box: [3, [-8, 9], [0.4, 1.2]]}
  - {name: nose, prism: [[0 - nose, 0.8], [-3, 0.8], [-3, 3.6], [-6, 3.6], [0 - nose, 1.6]], x: 1}
  - {name: body, box: [2, [-4, 9], [0.8, 3.6]]}
  - {name: pods, prism: [[-2, 0.8], [4, 0.8], [4, 2.8], [0, 2.8], [-2, 2]], x: 4}
  - {name: engine, prism: [[2, 3.6], [8, 3.6], [4, 6], [2, 6]], x: 1}
  - {name: helmet, if: driver, color: helmet, box: [1, [0, 2], [3.6, 5.2]]}
  - {name: visor, if: driver, paint: visor, box: [1, [0, 1], [4, 4.8]]}
  - {name: front wing, color: wings, box: [6, [0 - nose, 2 - nose], [0.4, 1.2]]}
  - {name: fins, box: [[5, 6], [0 - nose, 2 - nose], [1.2, 2]], mirror: x}
  - {name: struts, box: [[2, 4], [9, 11], [2.4, 6]], mirror: x}
  - {name: tail, box: [4, [8, 11], [1.2, 2.4]]}
  - {name: spoiler, color: wings, box: [4, [8, 11], [6, 6.8]]}
  - name: wheels
    at: [0, -6, 2]
    copies: [[0, 13, 0]]
    mirror: x
    parts:
      - {name: axles, color: wheels, box: [[0, 5], 1, [-1.2, 0]]}
      - {name: tyres, color: wheels, cylinder: [[4, 6], 2, 2], axis: x}
      - {name: hubs, paint: hubs, box: [[5, 6], 1, 0.8]}
