name: banjo
colors: {rim: [light bluish grey, bright light orange], skin: white, neck: reddish brown, stand: black}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 1.2]]}
  - {name: rim, cylinder: [5, 1, [0.4, 10.4]], axis: y}
  - {name: skin, paint: skin, cylinder: [4, [-1, 0], [1.4, 9.4]], axis: y}
  - {name: neck, color: neck, box: [1, 1, [9.2, 22]]}
  - {name: pegs, color: skin, box: [2, [0, 1], [19.2, 20]], copies: [[0, 0, 1.6]]}
  - {name: bridge, color: stand, dot: [0, -1, 4], from: front, size: [2, 0.8]}
