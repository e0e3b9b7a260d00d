name: phoenix
also: [firebird, fire bird]
odd: x
colors: {feathers: [red, dark red, blue], wings: [orange, red, medium azure], flames: [yellow, bright light orange, white], beak: bright light orange, rock: dark bluish grey, eyes: black}
numbers: {wings: [18, 15.6, 19.2]}
places: {head: [0, -1, 15.2, 3]}
parts:
  - {name: rock, color: rock, box: [3.5, [-3, 4], [0, 1.6]], taper: 0.8}
  - name: wings
    mirror: x
    parts:
      - {name: wing tips, color: flames, prism: [[0.5, 5.6], [6.5, 6], [5.5, 7.6], [9.5, 8.8], [8.5, 10.4], [11.5, 12.4], [9.5, 13.2], [10.5, wings], [5.5, 13.2], [0.5, 9.2]], y: [0, 1]}
      - {name: flight feathers, color: wings, prism: [[0.5, 6.4], [4.5, 7.6], [7.5, 10.4], [8.5, wings - 2], [4.5, 12.8], [0.5, 9.6]], y: [0, 1]}
      - {name: shoulders, prism: [[0.5, 7.6], [3.5, 8.8], [5.5, 13.6], [4.5, 13.2], [0.5, 10]], y: [-1, 1]}
  - {name: tail, color: wings, prism: [[1, 6], [5, 4], [8, 4.8], [10, 8], [10, 4], [7, 1.6], [4, 1.6], [1, 4]], x: 1.5}
  - {name: tail tip, paint: flames, only: tail, box: [2, [7, 11], [0, 9]]}
  - {name: legs, color: beak, box: [[0.5, 1.5], [-1, 1], [1.6, 4.4]], mirror: x}
  - {name: body, prism: [[-1, 3.6], [2, 3.6], [2, 9.2], [1, 13.2], [-2, 13.2], [-2, 10.4], [-3, 8.4], [-3, 6]], x: 1.5}
  - {name: breast, paint: flames, only: body, box: [0.5, [-3, -1], [4.8, 10.4]]}
  - name: head
    at: [0, -1, 14]
    parts:
      - {name: skull, box: [1.5, 2, 1.2], round: 0.6}
      - {name: beak, color: beak, prism: [[-1, 0.4], [-3, 0.4], [-4, -0.4], [-4, -1.2], [-1, -0.8]], x: 0.5}
      - {name: crest, color: flames, prism: [[-1, 0.8], [2, 0.4], [4, 2.8], [2, 2.4], [2, 4.4], [0, 2.8]], x: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -0.5, 0.4], from: right, mirror: x}
