name: lorry body
about: A cab and a chassis, with room for a load from y = back to the end.
colors: {cab: red, chassis: dark bluish grey, windows: bright light blue, wheels: black, hubs: light bluish grey, bumper: light bluish grey, lights: yellow, grille: black}
numbers:
  length: 20
  wheels: 2      # on each side
  cabin: 6       # the cab's length
  front: 0 - length / 2
  end: length / 2
  back: front + cabin
places: {top: [0, front + 4, 8.8, 6], back: [0, (back + end) / 2, 3.6, 8], seat: [0, (back + end) / 2, 3.6, 8]}
parts:
  - {name: chassis, color: chassis, box: [4, length / 2, [1.2, 3.6]]}
  - {name: cab, box: [4, [front, back], [2.4, 6]]}
  - {name: windows, color: windows, prism: [[front, 6], [back - 1, 6], [back - 1, 8.4], [front + 2, 8.4]], x: 4}
  - {name: pillars, box: [4, [back - 1, back], [6, 8.4]]}
  - {name: roof, box: [4, [front + 2, back], [8.4, 8.8]]}
  - {name: bumper, color: bumper, box: [4, [front - 1, front + 1], [1.2, 2.4]]}
  - name: wheels
    parts:
      - name: axles
        at: [0, front + 4, 2]
        copies: [[0, length - 7, 0], [0, length - 7 - 5 * (wheels - 2), 0]]
        mirror: x
        parts:
          - {name: tyres, color: wheels, cylinder: [[3, 5], 2, 2], axis: x}
          - {name: hubs, paint: hubs, box: [[4, 5], 1, 0.8]}
  - {name: grille, color: grille, dot: [0, front, 4.2], from: front, size: [4, 1.2]}
  - {name: lights, color: lights, dot: [3, front, 4.2], from: front, size: [2, 1.2], mirror: x}
