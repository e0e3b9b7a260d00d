name: snow globe
colors: {glass: bright light blue, base: [red, reddish brown], snow: white, tree: green}
parts:
  - {name: base, color: base, cylinder: [6, 6, [0, 2.8]], taper: 0.8}
  - {name: glass, ball: [6, 6, [1.2, 13.2]]}
  - {name: snow, paint: snow, only: glass, box: [6, 6, [0, 4.8]]}
  - {name: flakes, paint: snow, only: glass, spots: {every: 3, size: 1}}
  - {name: tree, picture: [..gg.., ..gg.., .gggg., .gggg., gggggg, ..bb..], key: {g: tree, b: reddish brown}, at: [0, -6, 7.2]}
