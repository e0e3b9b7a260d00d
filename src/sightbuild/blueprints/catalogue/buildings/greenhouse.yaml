name: greenhouse
also: [glasshouse, hothouse]
near: [conservatory]
colors: {frame: [white, dark green, reddish brown], glass: bright light blue, wall: dark orange, plants: bright green, tomatoes: red, grass: green}
parts:
  - {name: grass, color: grass, box: [6, [-8, 7], [0, 0.8]]}
  - {name: windows, color: glass, box: [5, [-6, 7], [0.8, 6.8]]}
  - {name: roof, color: glass, roof: [5, [-6, 7], [6.8, 11.6]]}
  - {name: ribs, paint: frame, only: [windows, roof], box: [5, [-6, -5], [0.8, 12]], row: {count: 4, step: [0, 4, 0]}}
  - {name: panes, paint: glass, box: [4, [-6, -5], [2, 6.4]]}
  - {name: gable, paint: glass, roof: [3, [-6, -5], [7.2, 10]]}
  - {name: wall, paint: wall, box: [5, [-6, 7], [0.8, 2]]}
  - {name: door, picture: [ffff, fggf, fggf, fggf, ffff, fggf, ffff], key: {f: frame, g: glass}, at: [0, -6, 3.6]}
  - {name: plants, picture: [.p., tpp, ppt], key: {p: plants, t: tomatoes}, from: right, at: [5, -3.5, 3.2], row: {count: 3, step: [0, 4, 0]}, mirror: x}
  - {name: pots, color: wall, box: [[3, 5], [-8, -6], [0.8, 2]], mirror: x}
  - {name: shrubs, color: plants, box: [[3, 5], [-8, -6], [2, 3.6]], mirror: x}
