name: bus body
about: A long box on wheels, with a row of windows.
colors: {body: blue, roof: white, windows: bright light blue, wheels: black, hubs: light bluish grey, bumpers: dark bluish grey, lights: yellow, door: dark bluish grey}
numbers: {length: 22, windows: 5, front: 0 - length / 2, end: length / 2}
places: {top: [0, 0, 9.6, 8]}
parts:
  - {name: body, box: [4, length / 2, [1.2, 8.4]]}
  - {name: roof, color: roof, box: [4, length / 2, [8.4, 9.6]], taper: [0.75, 1 - 2 / length]}
  - {name: windscreen, paint: windows, box: [4, [front, front + 2], [4.8, 8.4]]}
  - {name: windows, paint: windows, box: [[3, 4], [front + 3, front + 6], [4.8, 7.2]], row: {count: windows, to: [0, length - 7, 0]}, mirror: x}
  - {name: rear window, paint: windows, box: [3, [end - 1, end], [4.8, 7.2]]}
  - {name: bumpers, color: bumpers, box: [4, [end - 1, end + 1], [1.2, 2.4]], mirror: y}
  - name: wheels
    at: [0, end - 5, 2]
    mirror: xy
    parts:
      - {name: tyres, color: wheels, cylinder: [[3, 5], 2, 2], axis: x}
      - {name: hubs, paint: hubs, box: [[4, 5], 1, 0.8]}
  - {name: lights, color: lights, dot: [3, front, 3], from: front, size: [2, 1.2], mirror: x}
