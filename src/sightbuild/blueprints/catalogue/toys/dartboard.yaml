name: dartboard
colors: {board: black, light: tan, a: red, b: green}
parts:
  - {name: stand, color: reddish brown, box: [5, [-3, 3], [0, 1.2]]}
  - name: disc
    parts:
      - {name: board, color: board, cylinder: [9, [0, 2], [0.4, 18.4]], axis: y}
      - {name: outer, paint: a, cylinder: [8, [0, 1], [1.4, 17.4]], axis: y}
      - {name: outer2, paint: b, prism: [[-2.07, 17.13], [0, 9.4], [2.07, 17.13]], y: [0, 1], ring: {count: 6, axis: y, center: [0, 0, 9.4]}}
      - {name: inner, paint: light, cylinder: [6.8, [0, 1], [2.6, 16.2]], axis: y}
      - {name: inner2, paint: board, prism: [[-1.76, 16.1], [0, 9.4], [1.76, 16.1]], y: [0, 1], ring: {count: 6, axis: y, center: [0, 0, 9.4]}}
      - {name: ring, paint: b, cylinder: [2, [0, 1], [7.4, 11.4]], axis: y}
      - {name: bull, paint: a, box: [1, [0, 1], [8.6, 10.2]]}
  - {name: dart, color: yellow, box: [[-4, -3], [-5, 1], [11.6, 12.4]]}
  - {name: flight, color: blue, box: [[-4, -3], [-6, -4], [10.8, 13.2]]}
