name: football
also: [soccer ball]
colors: {ball: white, patches: [black, red, blue], grass: green}
places: {grip: [0, 0, 6]}
parts:
  - {name: grass, color: grass, cylinder: [4, 4, [0, 0.8]]}
  - {name: ball, ball: [6, 6, [0.2, 12.2]]}
  - {name: patches, only: ball, ball: [0, 0, 12.2, 2.2], paint: patches}
  - {name: patches, only: ball, ball: [0, -5.3, 8.8, 2.1], ring: {count: 5}, paint: patches}
  - {name: patches, only: ball, ball: [0, 5.3, 3.6, 2.1], ring: {count: 5}, paint: patches}
