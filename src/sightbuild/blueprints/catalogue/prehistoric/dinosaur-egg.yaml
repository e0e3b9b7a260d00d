name: dinosaur egg
also: [dino egg]
near: [dragon egg]
colors: {shell: [tan, white, lime], spots: [green, dark purple, dark green], nest: reddish brown}
parts:
  - {name: nest, color: nest, cylinder: [6, 6, [0, 1.6]]}
  - {name: shell, turned: [[3, 0.8], [5, 4.4], [4.6, 8.4], [3, 12], [1, 13.6]], smooth: yes}
  - {name: spots, paint: spots, only: shell, spots: {every: 4, size: 2.4}}
