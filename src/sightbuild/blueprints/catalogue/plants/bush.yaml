name: bush
also: [shrub]
colors: {leaves: [green, dark green], highlights: [bright green, green], berries: [red, dark pink], soil: reddish brown}
features: {berries: usually}
parts:
  - {name: soil, color: soil, cylinder: [7, 5, [0, 0.8]]}
  - {name: leaves, ball: [[1, 7], 4, [0, 6]], mirror: x}
  - {name: top, color: highlights, ball: [4, 4, [1.2, 8.4]]}
  - {name: berries, if: berries, color: berries, dot: [4.5, -4, 3.2], from: front, copies: [[-4, 0, 2], [-8, 0, -0.4], [-6, 0, 3.6]], mirror: y}
