name: sports car
also: [supercar, coupe, sportscar, fast car]
colors: {body: [red, orange, yellow, lime], windows: black, wheels: black, hubs: light bluish grey, lights: white, spoiler: body, stripe: white}
numbers: {nose: [11, 10, 12]}
features: {spoiler: usually, stripe: sometimes}
places: {top: [0, 2, 6, 6]}
parts:
  - {name: body, prism: [[0 - nose, 0.8], [10, 0.8], [10, 3.6], [4 - nose, 3.6], [0 - nose, 2.4]], x: 4}
  - {name: windows, color: windows, prism: [[-5, 3.6], [8, 3.6], [3, 5.6], [-1, 5.6]], x: 3}
  - {name: roof, box: [3, [-1, 3], [5.2, 6]]}
  - {name: stripe, if: stripe, paint: stripe, only: [body, roof], box: [1, 13, [2.4, 6]]}
  - {name: vents, paint: windows, box: [[3, 4], [1, 3], [1.6, 2.8]], mirror: x}
  - {name: grille, paint: windows, box: [2, [0 - nose, 1 - nose], [0.8, 1.6]]}
  - name: wheels
    at: [0, -5, 1.8]
    copies: [[0, 11, 0]]
    mirror: x
    parts:
      - {name: tyres, color: wheels, cylinder: [[3, 5], 2, 1.8], axis: x}
      - {name: hubs, paint: hubs, box: [[4, 5], 1, 0.6]}
  - name: spoiler
    if: spoiler
    color: spoiler
    parts:
      - {name: struts, color: windows, box: [[2, 3], [9, 10], [3.6, 4.8]], mirror: x}
      - {name: wing, box: [4, [8, 10], [4.8, 5.6]]}
  - {name: lights, color: lights, dot: [3, 0 - nose, 2], from: front, size: [2, 0.8], mirror: x}
