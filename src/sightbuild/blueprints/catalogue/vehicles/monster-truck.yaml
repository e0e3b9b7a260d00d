name: monster truck
colors: {body: [lime, dark purple, red, blue], flames: [dark purple, orange, yellow, yellow], windows: black, wheels: black, hubs: [yellow, lime], frame: light bluish grey, lights: yellow}
numbers: {cabin: [2.4, 2.4, 3.6]}
places: {top: [0, 0, 10.4 + cabin, 6], back: [0, 5, 9.6, 6]}
parts:
  - {name: frame, color: frame, box: [2, 6, [2.4, 7.2]]}
  - {name: body, box: [4, 8, [7.2, 9.6]]}
  - {name: windows, color: windows, prism: [[-4, 9.6], [2, 9.6], [2, 9.6 + cabin], [-2, 9.6 + cabin]], x: 3}
  - {name: roof, box: [3, [-2, 3], [9.6 + cabin, 10.4 + cabin]]}
  - {name: pillars, box: [3, [2, 3], [9.6, 9.6 + cabin]]}
  - {name: flames, paint: flames, only: body, prism: [[-8, 7.2], [3, 7.2], [-1, 8.4], [-5, 8.4], [-8, 9.6]], x: 4}
  - name: wheels
    at: [0, 5, 3.6]
    mirror: xy
    parts:
      - {name: axles, color: frame, box: [[0, 5], 1, [-1.2, 0]]}
      - {name: tyres, color: wheels, cylinder: [[4, 7], 4, 3.6], axis: x}
      - {name: hubs, paint: hubs, box: [[6, 7], 1, 1.2]}
  - {name: lights, color: lights, dot: [3, -8, 9], from: front, size: [2, 1.2], mirror: x}
