name: playground
also: [play park]
near: [park, climbing frame]
colors: {grass: green}
parts:
  - {name: grass, color: grass, box: [17, 11, [0, 0.8]]}
  - {name: swing, use: swing, at: [-8, 0, 0]}
  - {name: slide, use: slide, at: [9, 0, 0]}
