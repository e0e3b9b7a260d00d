name: coral
also: [coral reef]
near: [reef]
colors: {coral: [dark pink, orange, red], tips: [bright pink, yellow, white], sponges: medium lavender, seaweed: bright green, brain coral: yellow, sand: tan}
parts:
  - {name: sand, color: sand, cylinder: [8, 6, [0, 0.8]]}
  - {name: stem, box: [1, [0, 2], [0.8, 12]]}
  - {name: branches, limb: [[0, 1, 3, 1], [4, 1, 5.6, 1], [5, 1, 10, 0.9]], copies: [[-1, 0, 4.8]], mirror: x}
  - {name: twigs, limb: [[4, 1, 5.6, 0.9], [7.5, 1, 7, 0.8], [7.5, 1, 9, 0.8]], mirror: x}
  - {name: tips, paint: tips, box: [9, 4, [12.8, 17]]}
  - {name: sponges, color: sponges, cylinder: [[2, 4], [-4, -2], [0.8, 5.2 - i * 1.6]], copies: [[2, 1, 0]]}
  - {name: brain coral, color: brain coral, ball: [[-6, -1], [-5, -1], [0, 3.6]]}
  - {name: seaweed, color: seaweed, box: [[0, 1], [-4, -3], [0.8, 4.4]], copies: [[-5, 6, 0]]}
