name: skull
colors: {bone: [white, tan], holes: black, gaps: dark bluish grey}
places: {head: [0, 0, 12, 10]}
parts:
  - {name: jaw, box: [3, [-5, 2], [0, 4.8]]}
  - {name: bone, box: [5, 5, [3.6, 12]], round: 2}
  - {name: eyes, paint: holes, box: [[1, 4], [-5, -3], [6, 8.8]], mirror: x}
  - {name: sockets, cut: yes, box: [[1, 4], [-5, -4], [6, 8.8]], mirror: x}
  - {name: nose, color: holes, dot: [0, -5, 4.8], from: front, size: [2, 1.2]}
  - {name: teeth, picture: [.g..g., gggggg, .g..g.], key: {g: gaps}, at: [0, -5, 2]}
