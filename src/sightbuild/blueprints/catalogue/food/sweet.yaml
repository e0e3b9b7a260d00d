name: sweet
also: [sweetie, wrapped sweet, toffee]
near: [candy]
colors: {wrapper: [dark pink, red, blue], stripes: white, ends: yellow}
parts:
  - {name: wrapper, cylinder: [4, 3, [-0.4, 5.6]], axis: x}
  - {name: stripes, paint: stripes, stripes: {axis: x, every: 2, width: 1}}
  - {name: ends, color: ends, prism: [[3, 1.6], [8, 0], [8, 5.6], [3, 3.6]], y: 1, mirror: x}
