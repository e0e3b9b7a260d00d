name: seedling
also: [sprout, shoot, sapling]
near: [seed, beanstalk]
colors: {leaves: bright green, stem: lime, soil: reddish brown}
parts:
  - {name: soil, color: soil, turned: [[5, 0], [3, 2.4], [0, 2.4]]}
  - {name: stem, color: stem, box: [1, 1, [2, 9.6]]}
  - {name: leaves, prism: [[0, 7.2], [4, 8.4], [7, 13.2], [3, 12.4], [1, 9.6]], y: 1, mirror: x}
