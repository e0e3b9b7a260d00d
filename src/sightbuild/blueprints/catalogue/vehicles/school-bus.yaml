name: school bus
like: bus body
colors: {body: [yellow, bright light orange], roof: body, bumpers: black, stripe: black, lights: white, beacons: red, windows: [black, bright light blue]}
numbers: {length: 20, windows: [4, 3, 4]}
parts:
  - {name: bonnet, box: [3, [front - 4, front], [1.2, 4.8]]}
  - {name: grille, color: bumpers, box: [4, [front - 5, front - 3], [1.2, 2.4]]}
  - {name: stripe, paint: stripe, only: body, box: [4, [front + 1, end], [3.6, 4]]}
  - name: wheels
    at: [0, front - 1, 2]
    copies: [[0, 16, 0]]
    mirror: x
    parts:
      - {name: tyres, color: wheels, cylinder: [[3, 5], 2, 2], axis: x}
      - {name: hubs, paint: hubs, box: [[4, 5], 1, 0.8]}
  - {name: lights, color: lights, dot: [2.5, front - 4, 3.6], from: front, size: [1, 1.2], mirror: x}
  - {name: radiator, color: bumpers, dot: [0, front - 4, 3.6], from: front, size: [4, 1.6]}
  - {name: beacons, color: beacons, dot: [2.5, front, 8.8], from: front, mirror: x}
