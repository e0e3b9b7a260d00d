name: bamboo
colors: {canes: [lime, tan], joints: [dark green, reddish brown], leaves: green, pot: [dark blue, white], pebbles: light bluish grey}
numbers: {height: [19.2, 16.8, 21.6]}
parts:
  - {name: pot, color: pot, box: [6, 3, [0, 2.4]]}
  - {name: pebbles, paint: pebbles, box: [5, 2, [2, 2.4]]}
  - {name: canes, cylinder: [[-4, -2], 1, [2.4, height - abs(i - 1) * (4.8 - i * 1.2)]], row: {count: 3, step: [3, 0, 0]}}
  - {name: joints, paint: joints, only: canes, stripes: {axis: z, every: 3.6, width: 0.4}}
  - {name: leaves, color: leaves, prism: [[3, 9.6], [6, 10], [8, 12], [5, 11.6], [3, 10.4]], y: [0, 1], copies: [[-3, -1, 7.2], [0, -1, -3.6]], mirror: x}
