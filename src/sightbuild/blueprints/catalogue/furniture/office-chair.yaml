name: office chair
also: [swivel chair, desk chair, gaming chair]
colors: {seat: [blue, red, black], frame: dark bluish grey, wheels: black, column: light bluish grey}
places: {seat: [0, -1, 7.2, 6], top: [0, -1, 7.2, 6]}
parts:
  - {name: wheels, color: wheels, box: [[4, 5], 1, [0, 1.2]], ring: {count: 4}}
  - {name: legs, color: frame, box: [5, 1, [1.2, 2]], ring: {count: 2, arc: 90}}
  - {name: column, color: column, box: [1, 1, [2, 5.2]]}
  - {name: frame, color: frame, box: [5, [-1, 1], [5.2, 6]]}
  - {name: spine, color: frame, prism: [[0, 5.2], [4, 5.2], [4, 9.6], [3, 9.6], [3, 6], [0, 6]], x: 1}
  - {name: seat, box: [4, [-4, 3], [6, 7.2]]}
  - {name: back, prism: [[-3, 8.4], [3, 8.4], [4, 9.6], [4, 14.4], [3, 15.6], [-3, 15.6], [-4, 14.4], [-4, 9.6]], y: [2, 4]}
  - {name: arms, color: wheels, prism: [[0, 6], [1, 6], [1, 9.6], [-3, 9.6], [-3, 8.8], [0, 8.8]], x: [4, 5], mirror: x}
